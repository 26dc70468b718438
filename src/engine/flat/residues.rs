//! Counts modulo several primes, and recovers the exact count from the remainders (*residues*).
//!
//! Residues need no carries, so one vector instruction adds four of them, and the table has the
//! same size however many digits the count has. By the Chinese remainder theorem, the count is a
//! sum of one *term* for each prime, modulo the product of the primes. The terms are independent,
//! so different threads or workers can compute them.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// What a slot of the table holds: one residue in each *lane*, each for a different modulus.
pub trait Residues: Copy + PartialEq + Send + Sync {
    const LANES: usize;
    const LARGEST_MODULUS: u64;
    const ZERO: Self;
    const ONE: Self;

    fn plus(self, other: Self, moduli: Self) -> Self;
    fn from_lanes(lanes: &[u64]) -> Self;
    fn lane(self, lane: usize) -> u64;
}

/// Four residues of 31 bits. This is the quickest kind of slot per bit.
pub type Vector = wide::u32x4;

/// Four residues of 32 bits, which take a little longer to add.
#[derive(Clone, Copy, PartialEq)]
pub struct FullVector(Vector);

impl Residues for Vector {
    const LANES: usize = 4;
    const LARGEST_MODULUS: u64 = 1 << 31;
    const ZERO: Self = Vector::new([0; 4]);
    const ONE: Self = Vector::new([1; 4]);

    /// The sum cannot overflow. If it is below the modulus, subtracting wraps round, so `min` keeps
    /// the sum.
    #[inline(always)]
    fn plus(self, other: Self, moduli: Self) -> Self {
        let sum = self + other;
        sum.min(sum - moduli)
    }

    fn from_lanes(lanes: &[u64]) -> Self {
        Vector::new(std::array::from_fn(|lane| lanes[lane] as u32))
    }

    fn lane(self, lane: usize) -> u64 {
        self.to_array()[lane].into()
    }
}

impl Residues for FullVector {
    const LANES: usize = 4;
    const LARGEST_MODULUS: u64 = u32::LARGEST_MODULUS;
    const ZERO: Self = FullVector(Vector::ZERO);
    const ONE: Self = FullVector(Vector::ONE);

    #[inline(always)]
    fn plus(self, FullVector(other): Self, FullVector(moduli): Self) -> Self {
        let is_large = self.0.max(moduli - other).cmp_eq(self.0);
        FullVector(self.0 + other - (moduli & is_large))
    }

    fn from_lanes(lanes: &[u64]) -> Self {
        FullVector(Vector::from_lanes(lanes))
    }

    fn lane(self, lane: usize) -> u64 {
        self.0.lane(lane)
    }
}

macro_rules! one_lane {
    ($($integer:ty),*) => {$(
        impl Residues for $integer {
            const LANES: usize = 1;
            const LARGEST_MODULUS: u64 = Self::MAX as u64;
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn plus(self, other: Self, modulus: Self) -> Self {
                let (reduced, is_small) = self.overflowing_sub(modulus - other);
                std::hint::select_unpredictable(is_small, reduced.wrapping_add(modulus), reduced)
            }

            fn from_lanes(lanes: &[u64]) -> Self {
                lanes[0] as Self
            }

            fn lane(self, _: usize) -> u64 {
                self as u64
            }
        }
    )*};
}
one_lane!(u32, u64);

/// Pairwise coprime moduli, one for each lane of each pass.
pub struct Moduli {
    moduli: Vec<u64>,
    /// For each modulus, the inverse of the product of the others.
    inverses: Vec<u64>,
    pub product: BigUint,
}

impl Moduli {
    /// The largest primes that fit in a lane, enough for this many passes.
    pub fn primes<R: Residues>(passes: usize) -> Moduli {
        Moduli::primes_up_to(R::LARGEST_MODULUS, passes * R::LANES)
    }

    pub fn primes_up_to(largest: u64, count: usize) -> Moduli {
        let primes = (2..=largest).rev().filter(|&it| primal_check::miller_rabin(it));
        Moduli::new(primes.take(count).collect())
    }

    pub fn new(moduli: Vec<u64>) -> Moduli {
        let product: BigUint = moduli.iter().product();
        let inverse = |&modulus: &u64| {
            let inverse = (&product / modulus % modulus).modinv(&modulus.into());
            inverse.and_then(|it| it.to_u64()).expect("they have no common factor")
        };
        Moduli { inverses: moduli.iter().map(inverse).collect(), moduli, product }
    }

    pub fn of_pass<R: Residues>(&self, pass: usize) -> R {
        R::from_lanes(&self.moduli[pass * R::LANES..])
    }

    /// The sum of one pass's terms.
    pub fn term<R: Residues>(&self, pass: usize, residues: R) -> BigUint {
        let term = |lane| {
            let at = pass * R::LANES + lane;
            let factor = u128::from(self.inverses[at]) * u128::from(residues.lane(lane));
            &self.product / self.moduli[at] * (factor % u128::from(self.moduli[at])) as u64
        };
        (0..R::LANES).map(term).sum()
    }

    /// The number that has these residues, given one slot for each pass in order.
    pub fn number<R: Residues>(&self, residues: impl Iterator<Item = R>) -> BigUint {
        residues.enumerate().map(|(pass, it)| self.term(pass, it)).sum::<BigUint>() % &self.product
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use num_traits::One;

    fn check_sums<R: Residues>() {
        let (most, all) = (R::LARGEST_MODULUS, |value| R::from_lanes(&[value; 4]));
        for (a, b, sum) in [(most - 1, most - 1, most - 2), (most - 1, 1, 0), (3, 4, 7), (0, 0, 0)]
        {
            assert_eq!(all(a).plus(all(b), all(most)).lane(R::LANES - 1), sum);
        }
    }

    #[test]
    fn sums_are_reduced_at_the_largest_modulus() {
        check_sums::<u32>();
        check_sums::<u64>();
        check_sums::<Vector>();
        check_sums::<FullVector>();
    }

    fn check_remainders<R: Residues>(passes: usize, bits: u64) {
        let (moduli, number) = (Moduli::primes::<R>(passes), (BigUint::one() << bits) - 1_u32);
        let remainders = moduli.moduli.iter().map(|&it| (&number % it).to_u64().unwrap());
        let remainders = Vec::from_iter(remainders);
        assert_eq!(moduli.number(remainders.chunks(R::LANES).map(R::from_lanes)), number);
    }

    #[test]
    fn a_number_comes_back_from_its_remainders() {
        check_remainders::<u32>(1, 31);
        check_remainders::<FullVector>(2, 255);
        check_remainders::<u64>(3, 191);
        check_remainders::<Vector>(1, 123);
        check_remainders::<Vector>(5, 619);
    }
}
