// One processor's part in the tree of additions that joins the partial results.
//
// In round r, a processor whose number is a multiple of 2^(r + 1) adds the point of the one 2^r above it.
// COMPARE takes that point in and finds the exceptional cases, which are then handled by
//
//   KEEP    the other point is infinity, or the two are opposite and their sum is
//   TAKE    this processor's point is infinity
//   TWICE   the two are equal
//
// With PROJECTIVE the points have a third coordinate. After its last round the root runs INVERT, the only inversion of
// the tree, and every other processor runs HOLD, which leaves Z where its peer can read it.
//
// With FIXED_TIME every round runs COMPARE, and the microcode pads those three to the length of SUM.
// Combinational, but for the count of rounds.

`default_nettype none

module fap_merge #(
  parameter [0:0] FIXED_TIME = 1'b0,
  parameter [0:0] PROJECTIVE = 1'b0,
  // From the microcode's layout.
  parameter integer STATE_BITS = 5
) (
  input  wire                  clk_i,
  input  wire                  clear_i,
  input  wire                  advance_i,    // the controller goes to state_o
  input  wire [STATE_BITS-1:0] state_i,
  input  wire                  empty_i,      // this processor's point is infinity
  input  wire [1:0]            zero_i,       // after COMPARE: {equal x, equal y}
  input  wire                  root_i,       // this is processor 0
  input  wire [2:0]            peers_i,      // for each round: there is another processor,
  input  wire [2:0]            ready_i,      // its point is ready,
  input  wire [2:0]            infinite_i,   // and it is infinity
  output wire                  merging_o,    // state_i is one of this module's
  output wire                  waiting_o,
  output reg  [STATE_BITS-1:0] state_o,
  output reg                   empty_o,
  output wire [1:0]            round_o       // the rounds begun
);
  // From the microcode's layout.
  localparam STATE_IDLE = 5'd0;
  localparam STATE_OUTPUT = 5'd3;
  localparam STATE_JOIN = 5'd12;
  localparam STATE_COMPARE = 5'd13;
  localparam STATE_SUM = 5'd14;
  localparam STATE_TWICE = 5'd15;
  localparam STATE_TAKE = 5'd16;
  localparam STATE_KEEP = 5'd17;
  localparam STATE_INVERT = 5'd18;
  localparam STATE_HOLD = 5'd19;

  reg [1:0] round_q;

  // The round that comes next is number round_q. After the third there is none, so these have a 0 on top.
  wire [3:0] peers    = {1'b0, peers_i};
  wire [3:0] ready    = {1'b0, ready_i};
  wire [3:0] coming   = {1'b0, infinite_i};
  // The round that has begun is the one before it.
  wire [3:0] current  = {infinite_i, 1'b0};

  wire compared  = state_i == STATE_COMPARE;
  wire concluded = PROJECTIVE && (state_i == STATE_INVERT || state_i == STATE_HOLD);

  wire [STATE_BITS-1:0] after_rounds = !PROJECTIVE ? STATE_OUTPUT : root_i ? STATE_INVERT : STATE_HOLD;

  assign merging_o = state_i >= STATE_JOIN && state_i <= STATE_HOLD;
  assign waiting_o = state_i == STATE_JOIN;
  assign round_o   = round_q;

  always @* begin
    empty_o = empty_i;
    if (compared) begin
      if (current[round_q]) state_o = STATE_KEEP;
      else if (empty_i) state_o = STATE_TAKE;
      else if (!zero_i[1]) state_o = STATE_SUM;
      else if (zero_i[0]) state_o = STATE_TWICE;
      else begin
        // The points have one x and two y, so they are opposite.
        state_o = STATE_KEEP;
        empty_o = 1'b1;
      end
    end
    else if (concluded) state_o = STATE_OUTPUT;
    else if (!peers[round_q]) state_o = empty_i && !FIXED_TIME ? STATE_IDLE : after_rounds;
    else if (!ready[round_q]) state_o = STATE_JOIN;
    else if (FIXED_TIME) state_o = STATE_COMPARE;
    else if (coming[round_q]) state_o = STATE_KEEP;
    else state_o = empty_i ? STATE_TAKE : STATE_COMPARE;
    if (state_o == STATE_TAKE) empty_o = 1'b0;
  end

  // A round begins with its first routine, which is COMPARE unless the outcome is known without it.
  wire begins_round = advance_i && !compared && state_o > STATE_JOIN && state_o <= STATE_KEEP;

  always @(posedge clk_i) begin
    if (clear_i) round_q <= 2'd0;
    else if (begins_round) round_q <= round_q + 1'b1;
  end
endmodule

`default_nettype wire
