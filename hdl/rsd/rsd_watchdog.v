// Counts the instructions of a job, and stops the one after the last that it may have.
//
// Every routine ends by itself, so only the program can keep a job from ending. A job is therefore never cut off
// within a field operation, and the next one finds every unit idle.

`default_nettype none

module rsd_watchdog #(
  parameter integer LIMIT = 128
) (
  input  wire clk_i,
  input  wire rst_ni,
  input  wire clear_i,    // a job starts
  input  wire fetch_i,    // an instruction is about to begin
  output wire expired_o   // with fetch_i: it must not
);
  localparam integer COUNT = $clog2(LIMIT + 1);

  reg [COUNT-1:0] count_q;

  assign expired_o = fetch_i && count_q == LIMIT[COUNT-1:0];

  always @(posedge clk_i) begin
    if (!rst_ni || clear_i) count_q <= 0;
    else if (fetch_i && !expired_o) count_q <= count_q + 1'b1;
  end
endmodule

`default_nettype wire
