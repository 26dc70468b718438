//! The mean of trials too large for a float, each given as its natural logarithm.

/// The logarithm of 0.
pub const NOTHING: f64 = f64::NEG_INFINITY;

/// The logarithm of a sum, from those of its terms.
pub fn log_sum(a: f64, b: f64) -> f64 {
    if a.min(b) == NOTHING { a.max(b) } else { a.max(b) + (-(a - b).abs()).exp().ln_1p() }
}

pub struct Mean {
    pub trials: u32,
    /// The trials that were not 0.
    pub hits: u32,
    sum: f64,
    sum_of_squares: f64,
    /// The same two sums, of the hits' logarithms.
    logarithms: [f64; 2],
}

impl Default for Mean {
    fn default() -> Mean {
        Mean { trials: 0, hits: 0, sum: NOTHING, sum_of_squares: NOTHING, logarithms: [0.0; 2] }
    }
}

impl Mean {
    pub fn add(&mut self, trial: f64) {
        self.trials += 1;
        if trial != NOTHING {
            self.hits += 1;
            self.logarithms = [self.logarithms[0] + trial, self.logarithms[1] + trial * trial];
        }
        self.sum = log_sum(self.sum, trial);
        self.sum_of_squares = log_sum(self.sum_of_squares, 2.0 * trial);
    }

    /// As a logarithm.
    pub fn value(&self) -> f64 {
        self.sum - f64::from(self.trials).ln()
    }

    /// The standard deviation of the hits' logarithms. One hit may stand for any.
    pub fn scatter(&self) -> f64 {
        let ([sum, squares], hits) = (self.logarithms, f64::from(self.hits));
        let variance = (squares - sum * sum / hits) / (hits - 1.0);
        if self.hits < 2 { f64::INFINITY } else { variance.max(0.0).sqrt() }
    }

    /// The standard error, as a share of the mean.
    pub fn relative_error(&self) -> f64 {
        let trials = f64::from(self.trials);
        let spread = trials * (self.sum_of_squares - 2.0 * self.sum).exp() - 1.0;
        if self.hits == 0 { 1.0 } else { (spread.max(0.0) / (trials - 1.0)).sqrt() }
    }
}
