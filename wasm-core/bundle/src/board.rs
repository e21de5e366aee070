//! The way to a board: its tops and pins, and the program for the computer that it is plugged into.

use tauscope_arith::find_curve;
use tauscope_base::Result;

use crate::files::BundleFile;
use crate::library::Library;
use crate::request::Request;

const BOARD: [&str; 10] = [
    "board.mk",
    "tauscope_ulx3s.v",
    "ulx3s.lpf",
    "tauscope_hx8k.v",
    "hx8k.pcf",
    "tauscope_board.v",
    "tauscope_bridge.v",
    "tauscope_uart_receiver.v",
    "tauscope_uart_sender.v",
    "simulated_board.cpp",
];
const HOST: [&str; 5] = ["host.mk", "main.c", "host.h", "serial.c", "files.c"];

impl Request<'_> {
    /// The host program reads OpenSSL's files, so OpenSSL must know the curve. It works on whole points.
    pub(crate) fn has_host(&self) -> bool {
        let is_standard = |name: &str| find_curve(name).is_ok_and(|spec| spec.sec.is_some());
        self.driver().is_some_and(|driver| is_standard(&driver.curve.name) && !driver.curve.is_x_only())
    }

    /// The files of `board/` and `host/`, for a core with the AXI wrapper.
    pub(crate) fn board(&self, library: &Library) -> Result<Vec<BundleFile>> {
        let values = [
            ("CURVE", self.hardware.curve().name.clone()),
            ("FIELD_BYTES", self.hardware.curve().degree().div_ceil(8).to_string()),
            ("ORDER_BYTES", self.hardware.curve().order.bit_length().div_ceil(8).to_string()),
            ("FIXED_TIME", u8::from(self.hardware.fixed_time()).to_string()),
        ];
        let mut paths: Vec<String> = BOARD.iter().map(|name| format!("board/{name}")).collect();
        if self.has_host() {
            paths.extend(HOST.iter().map(|name| format!("host/{name}")));
        }
        let file =
            |path: &String| Ok(BundleFile::new(path, library.fill(&format!("bundle/{path}"), &values)?));
        paths.iter().map(file).collect()
    }
}
