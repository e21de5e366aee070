// The top for Lattice's iCE40-HX8K breakout board. It has no button, so it resets only when it is configured.

`default_nettype none

module tauscope_hx8k (
  input  wire clk_i,      // 12 MHz
  input  wire serial_i,   // from and to the second port of the board's USB chip
  output wire serial_o,
  output wire led_o       // lit once the reset is over
);
  tauscope_board #(.CLOCK_HZ(12000000)) board (
    .clk_i(clk_i), .button_i(1'b0), .serial_i(serial_i), .serial_o(serial_o), .awake_o(led_o)
  );
endmodule

`default_nettype wire
