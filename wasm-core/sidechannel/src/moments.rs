//! A mean and a variance from sums, which can be added up in any number of pieces.

/// What is known of some samples.
#[derive(Clone, Copy)]
pub(crate) struct Moments {
    pub count: f64,
    pub sum: f64,
    pub squares: f64,
}

/// With no noise, two groups may differ and neither vary. Their t is infinite, and is given as this.
const LARGEST_T: f64 = 9999.0;

impl Moments {
    pub fn mean(self) -> f64 {
        self.sum / self.count
    }

    /// The sum of the squared differences from the mean.
    pub fn scatter(self) -> f64 {
        (self.squares - self.sum * self.mean()).max(0.0)
    }

    /// The variance of the mean.
    fn uncertainty(self) -> f64 {
        self.scatter() / (self.count - 1.0) / self.count
    }

    /// Welch's t: by how many of its own standard deviations this mean lies above the other.
    pub fn welch(self, other: Self) -> f64 {
        let difference = self.mean() - other.mean();
        let deviation = (self.uncertainty() + other.uncertainty()).sqrt();
        if difference == 0.0 { 0.0 } else { (difference / deviation).clamp(-LARGEST_T, LARGEST_T) }
    }
}
