// The controllers of point addition and doubling, and of the way in and out. Each is a routine of field operations,
// which run one after another.
//
// A division by zero is how they find an exceptional case. In an addition the two x are equal: EQUAL then tries to
// divide by the difference of the y, and if that is zero too, the doubling follows.

`default_nettype none

module rsd_points #(
  // From the microcode's layout.
  parameter integer ROUTINE_BITS = 3,
  parameter integer STEP_BITS = 14
) (
  input  wire                    clk_i,
  input  wire                    rst_ni,
  input  wire                    call_i,
  input  wire [ROUTINE_BITS-1:0] routine_i,
  output wire                    running_o,
  output wire                    returns_o,
  output wire                    vanishes_o,   // with returns_o: Q is infinity
  output wire                    refuses_o,    // with returns_o: P is off the curve
  output wire [STEP_BITS-1:0]    step_o,       // the field operation
  output wire                    issue_o,      // its first cycle
  input  wire                    finishes_i,   // its last cycle
  input  wire                    by_zero_i     // with finishes_i
);
  // From the microcode's layout.
  localparam integer STEP_INDEX_BITS = 4;
  localparam integer WORD_BITS = 15;
  localparam integer LAST_AT = 14;
  localparam integer STEP_AT = 0;
  localparam integer OPERATION_AT = 11, OPERATION_BITS = 3;  // within a step
  localparam OPERATION_DIVIDE = 3'd4;
  localparam ROUTINE_LOAD = 3'd0;
  localparam ROUTINE_ADD = 3'd2;
  localparam ROUTINE_BALANCED_ADD = 3'd3;
  localparam ROUTINE_DOUBLE = 3'd4;
  localparam ROUTINE_EQUAL = 3'd5;

  reg                       running_q;
  reg                       waiting_q;   // the step has been issued, and has not finished
  reg [ROUTINE_BITS-1:0]    routine_q;
  reg [STEP_INDEX_BITS-1:0] step_q;

  wire [WORD_BITS-1:0] word;

  rsd_routines routines (.address_i({routine_q, step_q}), .word_o(word));

  wire divides  = step_o[OPERATION_AT +: OPERATION_BITS] == OPERATION_DIVIDE;
  wire adds     = routine_q == ROUTINE_ADD || routine_q == ROUTINE_BALANCED_ADD;
  wire ends     = running_q && finishes_i;
  wire branches = ends && by_zero_i && (adds || routine_q == ROUTINE_EQUAL);

  assign step_o     = word[STEP_AT +: STEP_BITS];
  assign running_o  = running_q;
  assign issue_o    = running_q && !waiting_q;
  assign returns_o  = ends && !branches && (word[LAST_AT] || by_zero_i);
  // EQUAL returns only for opposite points. A doubling divides by zero only if y is 0.
  assign vanishes_o = routine_q == ROUTINE_EQUAL || routine_q == ROUTINE_DOUBLE && by_zero_i;
  // The validation ends by dividing by the difference of the equation's two sides, which must be zero.
  assign refuses_o  = routine_q == ROUTINE_LOAD && divides && !by_zero_i;

  always @(posedge clk_i) begin
    waiting_q <= rst_ni && running_q && !finishes_i;
    if (!rst_ni) begin
      running_q <= 0;
      routine_q <= 0;
      step_q    <= 0;
    end else if (call_i) begin
      running_q <= 1'b1;
      routine_q <= routine_i;
      step_q    <= 0;
    end else if (branches) begin
      routine_q <= routine_q == ROUTINE_EQUAL ? ROUTINE_DOUBLE : ROUTINE_EQUAL;
      step_q    <= 0;
    end else if (returns_o) begin
      running_q <= 1'b0;
    end else if (ends) begin
      step_q <= step_q + 1'b1;
    end
  end
endmodule

`default_nettype wire
