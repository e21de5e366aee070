//! The controller's states, each of which runs one routine or waits.

/// The numbers are those of `state_q`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum State {
    #[default]
    Idle,
    Recode,
    Load,
    Skip,
    Double,
    Frobenius,
    First,
    Add,
    Twice,
    Invert,
    Square,
    Times,
    Plus,
    Affine,
    Output,
}
