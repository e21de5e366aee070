// The top for the ULX3S, versions 2 and 3.0.

`default_nettype none

module tauscope_ulx3s (
  input  wire clk_i,          // 25 MHz
  input  wire button_i,       // FIRE1, which resets
  input  wire serial_i,       // from and to the USB chip at US1
  output wire serial_o,
  output wire led_o,          // lit once the reset is over
  output wire wifi_gpio0_o    // held high, or the board's ESP32 may take over and reload the FPGA
);
  assign wifi_gpio0_o = 1'b1;

  tauscope_board #(.CLOCK_HZ(25000000)) board (
    .clk_i(clk_i), .button_i(button_i), .serial_i(serial_i), .serial_o(serial_o), .awake_o(led_o)
  );
endmodule

`default_nettype wire
