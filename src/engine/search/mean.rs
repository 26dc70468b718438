//! The mean and standard error of random trials. Their values can be too large for a float, so each
//! is given as its natural logarithm.

pub const LOG_ZERO: f64 = f64::NEG_INFINITY;

/// `ln(x + y)`, from `a = ln x` and `b = ln y`.
pub fn log_sum(a: f64, b: f64) -> f64 {
    if a.min(b) == LOG_ZERO { a.max(b) } else { a.max(b) + (-(a - b).abs()).exp().ln_1p() }
}

pub struct Mean {
    pub trials: u32,
    /// The number of trials whose value was not 0.
    pub hits: u32,
    sum: f64,
    sum_of_squares: f64,
}

impl Default for Mean {
    fn default() -> Mean {
        Mean { trials: 0, hits: 0, sum: LOG_ZERO, sum_of_squares: LOG_ZERO }
    }
}

impl Mean {
    pub fn add(&mut self, trial: f64) {
        self.trials += 1;
        self.hits += u32::from(trial != LOG_ZERO);
        self.sum = log_sum(self.sum, trial);
        self.sum_of_squares = log_sum(self.sum_of_squares, 2.0 * trial);
    }

    /// The logarithm of the mean.
    pub fn value(&self) -> f64 {
        self.sum - f64::from(self.trials).ln()
    }

    /// The standard error divided by the mean.
    pub fn relative_error(&self) -> f64 {
        let trials = f64::from(self.trials);
        let spread = trials * (self.sum_of_squares - 2.0 * self.sum).exp() - 1.0;
        if self.hits == 0 { 1.0 } else { (spread.max(0.0) / (trials - 1.0)).sqrt() }
    }
}
