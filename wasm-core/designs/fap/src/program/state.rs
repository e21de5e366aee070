//! The controller's states, each of which runs one routine or waits.

tauscope_kit::codes! {
    /// The values of `state_q`. A state's number is also the address at which `fap_entries` has its routine.
    ///
    /// The Verilog tells two ranges by comparing: the states below `Load` run no routine, and those from `Join` to `Hold`
    /// belong to `fap_merge`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) enum State in 5 bits {
        #[default]
        Idle = 0,
        Wait = 1,
        Load = 2,
        Output = 3,
        Frobenius = 4,
        First = 5,
        Add = 6,
        Double = 7,
        Affine = 8,
        Step = 9,
        Recover = 10,
        Negated = 11,
        Join = 12,
        Compare = 13,
        Sum = 14,
        Twice = 15,
        Take = 16,
        Keep = 17,
        Invert = 18,
        Hold = 19,
        Table = 20,
    }
}

impl State {
    /// Whether it lasts until something outside the processor happens.
    pub fn waits(self) -> bool {
        matches!(self, Self::Wait | Self::Join)
    }

    /// Whether it belongs to the tree of additions.
    pub fn merges(self) -> bool {
        (Self::Join as usize..=Self::Hold as usize).contains(&(self as usize))
    }
}
