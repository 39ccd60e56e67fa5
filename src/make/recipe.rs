//! What a puzzle should be like.

use super::{Random, Symmetry};
use crate::explain::rating::SEARCH;

/// Every bound is inclusive. No bound at all is 0, the number of cells or `SEARCH`, and a maximum
/// is never more than that.
pub struct Recipe {
    pub seed: u32,
    pub number: u32,
    pub symmetry: Symmetry,
    pub min_clues: usize,
    pub max_clues: usize,
    pub min_rating: u32,
    pub max_rating: u8,
    /// `None` leaves it to `Effort`.
    pub max_tries: Option<u32>,
    pub wants_cages: bool,
}

impl Recipe {
    /// The highest rating allowed, unless all are.
    pub(super) fn ceiling(&self) -> Option<u8> {
        (self.max_rating < SEARCH).then_some(self.max_rating)
    }

    /// The bounds count towards the seed, or a day's easy puzzle would give away its hard one.
    pub(super) fn random(&self) -> Random {
        let fields = [
            self.symmetry as u32,
            self.min_clues as u32,
            self.max_clues as u32,
            self.min_rating,
            self.max_rating.into(),
            self.wants_cages.into(),
        ];
        fields.into_iter().fold(Random::new(self.seed, self.number), Random::salted)
    }
}
