//! A number whose type carries its range, so that a table look-up cannot miss.

#[derive(Clone, Copy)]
pub struct Bounded<const MIN: u64, const MAX: u64>(u64);

pub type AnyNumber = Bounded<0, { u64::MAX }>;

impl<const MIN: u64, const MAX: u64> Bounded<MIN, MAX> {
    pub fn new(value: impl Into<u128>) -> Option<Self> {
        let value = value.into();
        (MIN.into()..=MAX.into())
            .contains(&value)
            .then_some(Self(value as u64))
    }

    pub fn get(self) -> u64 {
        self.0
    }
}
