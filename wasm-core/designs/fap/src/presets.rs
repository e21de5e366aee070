//! The configurations worth looking at.

use tauscope_kit::{Config, Preset, Setting};

pub(crate) fn presets() -> Vec<Preset> {
    let plain = Config::default;
    let blocking = || plain().with("issue", "blocking");
    let registered = || plain().with("control", "registered");
    let split = |processors: usize, how: &str| plain().with("processors", processors).with("split", how);
    let with_scalar = |scalar, preset| Preset { scalar: Some(scalar), ..preset };
    let table = Preset::new("k163-table-iv", "The splitting of Table IV", "K-163", split(4, "cyclic"));
    let starved = split(4, "independent").with("divider", 16);
    let ahead = split(2, "independent").with("divider", 16).with("conversion", "ahead");
    let ecdh = |digit: usize, multipliers: usize| {
        plain()
            .with("method", "ladder")
            .with("validate", Setting::Flag(true))
            .with("digit", digit)
            .with("multipliers", multipliers)
    };
    let streamed = || plain().with("streaming", Setting::Flag(true));
    let window = |width: usize| streamed().with("addition", "seven").with("width", width);
    let one_window = window(5).with("control", "registered");
    let four_windows = window(4).with("processors", 4).with("merge", "projective");
    vec![
        Preset::new("k163-window", "K-163 with a table of points", "K-163", one_window),
        Preset::new("k163-window-4", "K-163 with tables, on four processors", "K-163", four_windows),
        Preset::new("b163-streamed", "B-163, products back to back", "B-163", streamed()),
        Preset::new("k163-overlapped", "K-163, overlapped", "K-163", plain()),
        Preset::new("k163-routed", "K-163 at the highest clock", "K-163", registered()),
        Preset::new("b163-routed", "B-163 at the highest clock", "B-163", registered()),
        Preset::new("k163-paper", "K-163 as in the paper", "K-163", blocking()),
        Preset::new("b163-paper", "B-163 as in the paper", "B-163", blocking()),
        Preset::new("b163-multipliers-4", "B-163, four multipliers", "B-163", plain().with("multipliers", 4)),
        Preset::new("k163-processors-4", "K-163 on four processors", "K-163", split(4, "cyclic")),
        Preset::new("b163-processors-4", "B-163 in four windows", "B-163", split(4, "window")),
        Preset { focus: Some("table"), ..with_scalar("0x84b7b7bad2b2da32", table) },
        Preset {
            jobs: Some(12),
            ..Preset::new("k163-jobs", "Independent jobs", "K-163", split(4, "independent"))
        },
        Preset {
            jobs: Some(16),
            ..Preset::new("k163-bottleneck", "A converter as bottleneck", "K-163", starved)
        },
        Preset { jobs: Some(16), ..Preset::new("k163-ahead", "Conversion ahead of its job", "K-163", ahead) },
        Preset::new("b163-small", "B-163 for an iCE40 HX8K", "B-163", plain().with("digit", 1)),
        Preset::new("k233-ecdh-small", "Small ECDH on K-233", "K-233", ecdh(3, 1)),
        Preset::new("k233-ecdh-fast", "Fast ECDH on K-233", "K-233", ecdh(26, 2)),
        Preset::new("b283-ecdh-small", "Small ECDH on B-283", "B-283", ecdh(3, 1)),
        Preset::new("b283-ecdh-fast", "Fast ECDH on B-283", "B-283", ecdh(19, 2)),
        with_scalar("45", Preset::new("toy-tnaf", "A toy τNAF, bit by bit", "K-7", plain().with("digit", 1))),
        with_scalar("45", Preset::new("toy-ladder", "A toy ladder", "B-7", plain().with("multipliers", 2))),
        Preset::new("toy-processors", "A toy on three processors", "K-17", split(3, "cyclic")),
        Preset::new("toy-table", "A toy with a table of points", "K-17", plain().with("width", 4)),
        with_scalar("60", Preset::new("toy-doubling", "An addition that is a doubling", "K-7", plain())),
    ]
}
