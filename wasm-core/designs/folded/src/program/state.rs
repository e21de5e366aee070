//! The controller's states, each of which runs one routine or waits.

use tauscope_kit::codes;

codes! {
    /// The values of `state_q`. A state's number is also the address at which `folded_entries` has its routine.
    ///
    /// Their order matters to `folded_control.v`: where nothing else is decided, the next state follows.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum State in 4 bits {
        #[default]
        Idle = 0,
        Recode = 1,
        Load = 2,
        Skip = 3,
        Double = 4,
        Frobenius = 5,
        First = 6,
        Add = 7,
        Twice = 8,
        Invert = 9,
        Square = 10,
        Times = 11,
        Plus = 12,
        Affine = 13,
        Output = 14,
    }
}
