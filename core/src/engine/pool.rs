//! What a throw of two dice leaves to be played.

/// Every amount that a part can have: the faces, and the two bonuses.
pub(crate) const AMOUNTS: [u8; 8] = [1, 2, 3, 4, 5, 6, 10, 20];

/// The amounts that are left of a throw, as a count of each in four bits. No throw can capture
/// more than twelve pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pool(u32);

/// The place of an amount in [`AMOUNTS`]. None for any other number.
#[inline]
pub(crate) fn kind_of(amount: u8) -> Option<usize> {
    match amount {
        1..=6 => Some(usize::from(amount) - 1),
        10 => Some(6),
        20 => Some(7),
        _ => None,
    }
}

impl Pool {
    #[inline]
    fn one(amount: u8) -> u32 {
        kind_of(amount).map_or(0, |kind| 1 << (4 * kind))
    }

    #[inline]
    pub fn count(self, amount: u8) -> usize {
        kind_of(amount).map_or(0, |kind| (self.0 >> (4 * kind)) as usize & 0b1111)
    }

    #[inline]
    pub fn has(self, amount: u8) -> bool {
        self.count(amount) > 0
    }

    #[inline]
    pub fn with(self, amount: u8) -> Self {
        Self(self.0 + Self::one(amount))
    }

    #[inline]
    pub fn without(self, amount: u8) -> Self {
        if self.has(amount) { Self(self.0 - Self::one(amount)) } else { self }
    }

    /// Each amount once, rising.
    #[inline]
    pub fn distinct(self) -> impl Iterator<Item = u8> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let kind = (left != 0).then(|| left.trailing_zeros() as usize / 4)?;
            left &= !(0b1111 << (4 * kind));
            Some(AMOUNTS[kind])
        })
    }

    /// Each amount as often as it is there, rising.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        self.distinct().flat_map(move |amount| std::iter::repeat_n(amount, self.count(amount)))
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }
}
