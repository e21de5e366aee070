// Deals the converter's nonzero digits to the processors' queues, and the end mark to all of them.
//
// With WINDOW = 0 they take turns. Otherwise processor j gets the positions from j * WINDOW on, and the
// last one all that remain. Latency: none.

`default_nettype none

module fap_dealer #(
  parameter integer PROCESSORS = 1,
  parameter integer WINDOW = 0,
  parameter integer POSITION_BITS = 8
) (
  input  wire                     clk_i,
  input  wire                     rst_ni,
  input  wire                     valid_i,
  input  wire                     end_i,
  input  wire [POSITION_BITS-1:0] position_i,
  output reg  [PROCESSORS-1:0]    push_o
);
  localparam integer LAST = PROCESSORS - 1;

  reg [2:0] turn_q;
  reg [2:0] lane;

  always @* begin : deal
    integer j;
    lane = turn_q;
    // The last window that starts at or below the position wins.
    for (j = 1; j < PROCESSORS; j = j + 1) begin
      if (WINDOW > 0 && {{(32 - POSITION_BITS){1'b0}}, position_i} >= j * WINDOW) lane = j[2:0];
    end
    for (j = 0; j < PROCESSORS; j = j + 1) push_o[j] = valid_i && (end_i || lane == j[2:0]);
  end

  always @(posedge clk_i) begin
    if (!rst_ni || WINDOW > 0) turn_q <= 3'd0;
    else if (valid_i) turn_q <= end_i || turn_q == LAST[2:0] ? 3'd0 : turn_q + 1'b1;
  end
endmodule

`default_nettype wire
