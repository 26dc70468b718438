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
}

impl Default for Mean {
    fn default() -> Mean {
        Mean { trials: 0, hits: 0, sum: NOTHING, sum_of_squares: NOTHING }
    }
}

impl Mean {
    pub fn add(&mut self, trial: f64) {
        self.trials += 1;
        self.hits += u32::from(trial != NOTHING);
        self.sum = log_sum(self.sum, trial);
        self.sum_of_squares = log_sum(self.sum_of_squares, 2.0 * trial);
    }

    /// As a logarithm.
    pub fn value(&self) -> f64 {
        self.sum - f64::from(self.trials).ln()
    }

    /// The standard error, as a share of the mean.
    pub fn relative_error(&self) -> f64 {
        let trials = f64::from(self.trials);
        let spread = trials * (self.sum_of_squares - 2.0 * self.sum).exp() - 1.0;
        if self.hits == 0 { 1.0 } else { (spread.max(0.0) / (trials - 1.0)).sqrt() }
    }
}
