// One processor's part in the tree of affine additions that joins the partial results.
//
// In round r, a processor whose number is a multiple of 2^(r + 1) adds the point of the one 2^r above it.
// COMPARE takes that point in and finds the exceptional cases, which are then handled by
//
//   KEEP    the other point is infinity, or the two are opposite and their sum is
//   TAKE    this processor's point is infinity
//   TWICE   the two are equal
//
// With FIXED_TIME every round runs COMPARE, and the microcode pads those three to the length of SUM.
// Combinational, but for the count of rounds.

`default_nettype none

module fap_merge #(
  parameter [0:0] FIXED_TIME = 1'b0
) (
  input  wire       clk_i,
  input  wire       clear_i,
  input  wire       advance_i,    // the controller goes to state_o
  input  wire [4:0] state_i,
  input  wire       empty_i,      // this processor's point is infinity
  input  wire [1:0] zero_i,       // after COMPARE: {equal x, equal y}
  input  wire [2:0] peers_i,      // for each round: there is another processor,
  input  wire [2:0] ready_i,      // its point is ready,
  input  wire [2:0] infinite_i,   // and it is infinity
  output wire       merging_o,    // state_i is one of this module's
  output wire       waiting_o,
  output reg  [4:0] state_o,
  output reg        empty_o,
  output wire [1:0] round_o       // the rounds begun
);
  localparam [4:0] IDLE = 5'd0, OUTPUT = 5'd3, JOIN = 5'd12, COMPARE = 5'd13, SUM = 5'd14, TWICE = 5'd15,
                   TAKE = 5'd16, KEEP = 5'd17;

  reg [1:0] round_q;

  wire [3:0] peers    = {1'b0, peers_i};
  wire [3:0] ready    = {1'b0, ready_i};
  wire [3:0] coming   = {1'b0, infinite_i};
  wire [3:0] current  = {infinite_i, 1'b0};
  wire       compared = state_i == COMPARE;

  assign merging_o = state_i >= JOIN;
  assign waiting_o = state_i == JOIN;
  assign round_o   = round_q;

  always @* begin
    empty_o = empty_i;
    if (compared) begin
      if (current[round_q]) state_o = KEEP;
      else if (empty_i) state_o = TAKE;
      else if (!zero_i[1]) state_o = SUM;
      else if (zero_i[0]) state_o = TWICE;
      else {state_o, empty_o} = {KEEP, 1'b1};
    end
    else if (!peers[round_q]) state_o = empty_i && !FIXED_TIME ? IDLE : OUTPUT;
    else if (!ready[round_q]) state_o = JOIN;
    else if (FIXED_TIME) state_o = COMPARE;
    else state_o = coming[round_q] ? KEEP : empty_i ? TAKE : COMPARE;
    if (state_o == TAKE) empty_o = 1'b0;
  end

  always @(posedge clk_i) begin
    if (clear_i) round_q <= 2'd0;
    else if (advance_i && !compared && state_o > JOIN) round_q <= round_q + 1'b1;
  end
endmodule

`default_nettype wire
