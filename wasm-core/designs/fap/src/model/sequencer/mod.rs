//! What steps through one routine of the microcode, in its two forms.
//!
//! Each word is issued for one cycle and followed by a pause, so the ROM does not grow with the multiplier's latency.

mod direct;
mod registered;

use tauscope_kit::Table;

use crate::program::architecture::Architecture;
use crate::program::microcode::Word;
use crate::program::state::State;

use direct::Direct;
use registered::Registered;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sequencer {
    Direct(Direct),
    Registered(Registered),
}

impl Default for Sequencer {
    fn default() -> Self {
        Self::Direct(Direct::default())
    }
}

impl Sequencer {
    /// After a reset.
    pub fn new(architecture: &Architecture) -> Self {
        if architecture.parameters.registered {
            Self::Registered(Registered::default())
        } else {
            Self::default()
        }
    }

    /// The word that is issued in this cycle; in a pause, one that does nothing.
    #[inline]
    pub fn issued(&self) -> &Word {
        match self {
            Self::Direct(direct) => direct.issued(),
            Self::Registered(registered) => &registered.issued,
        }
    }

    /// The coming cycles in which nothing is issued, and only the pause's counter moves.
    #[inline]
    pub fn quiet_cycles(&self) -> usize {
        match self {
            Self::Direct(direct) => direct.pause,
            Self::Registered(registered) if registered.is_pausing() => registered.pause,
            Self::Registered(_) => 0,
        }
    }

    /// Lets some of those pass. Between routines, any number may.
    pub fn pass(&mut self, cycles: usize) {
        let (Self::Direct(Direct { pause, .. }) | Self::Registered(Registered { pause, .. })) = self;
        *pause = pause.saturating_sub(cycles);
    }

    /// One clock edge within a routine. It is the most frequent by far, and so has a short way of its own.
    #[inline]
    pub fn go_on(&mut self, architecture: &Architecture) {
        match self {
            Self::Direct(direct) => direct.tick(&architecture.rom, None),
            Self::Registered(registered) => registered.tick(architecture, None),
        }
    }

    /// The edge at which the controller enters a state.
    pub fn enter(&mut self, architecture: &Architecture, state: State) {
        let routine = architecture.routine_in(state);
        match self {
            Self::Direct(direct) => {
                direct.tick(&architecture.rom, routine.map(|stored| stored.addresses.start))
            }
            Self::Registered(registered) => {
                registered.tick(architecture, routine.map(|stored| stored.source.state))
            }
        }
    }

    /// Adds its signals to the table of the controller in which `find` finds it.
    pub fn add_signals<C: 'static>(
        table: Table<C>,
        architecture: &Architecture,
        find: fn(&C) -> &Self,
    ) -> Table<C> {
        const OTHER_FORM: &str = "a table is only read on the core that it was made for";
        if architecture.parameters.registered {
            table.nest("sequencer", Registered::signals(architecture.widths), move |control| {
                match find(control) {
                    Self::Registered(registered) => registered,
                    Self::Direct(_) => unreachable!("{OTHER_FORM}"),
                }
            })
        } else {
            table.nest("sequencer", Direct::signals(architecture.widths), move |control| {
                match find(control) {
                    Self::Direct(direct) => direct,
                    Self::Registered(_) => unreachable!("{OTHER_FORM}"),
                }
            })
        }
    }
}
