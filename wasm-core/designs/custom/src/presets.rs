//! The machines that ship.

use tauscope_kit::{Config, Preset, Setting};

use crate::protection::everything;

const ON: Setting = Setting::Flag(true);

pub(crate) fn presets() -> Vec<Preset> {
    let plain = Config::default;
    // Wider multipliers would save more cycles, but their reduction is much deeper and slows the clock.
    let p256_fastest = plain().with("multipliers", 4).with("forwarding", ON).with("validate", ON);
    let b163_fastest = plain()
        .with("multipliers", 3)
        .with("digit", 163)
        .with("adders", 2)
        .with("squarers", 2)
        .with("power", 8)
        .with("slots", 6)
        .with("forwarding", ON)
        .with("chaining", ON);
    let hardened = |blinding| everything(plain().with("validate", ON).with("check-result", ON), blinding);
    let toy = |id, title, curve, parameters| Preset {
        scalar: Some("45"),
        ..Preset::new(id, title, curve, parameters)
    };
    vec![
        Preset::new("p256", "P-256, for real use", "P-256", plain().with("validate", ON)),
        Preset::new("x25519", "X25519, for real use", "Curve25519", plain()),
        Preset::new("p256-hardened", "P-256, with the countermeasures", "P-256", hardened(128)),
        Preset::new("p256-fastest", "P-256 on four multipliers", "P-256", p256_fastest),
        Preset::new("b163-fastest", "B-163 in the fewest cycles", "B-163", b163_fastest),
        toy("toy-overlap", "A toy whose steps overlap", "P-8", plain().with("multipliers", 2)),
        toy("toy-window", "A toy with a fixed window", "P-8", plain().with("method", "window")),
        Preset::new("toy-leaky", "A toy to attack", "P-16", plain()),
        Preset::new("toy-hardened", "A toy with the countermeasures", "P-16", hardened(8)),
        toy("toy-montgomery", "A toy Montgomery curve", "M-8", plain()),
        Preset {
            scalar: Some("13"),
            ..Preset::new(
                "textbook",
                "A textbook's curve modulo 17",
                "p=0x11,a=0x2,b=0x2,x=0x5,y=0x1,n=0x13",
                plain().with("method", "double-and-add"),
            )
        },
    ]
}
