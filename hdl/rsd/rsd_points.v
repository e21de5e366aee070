// The controllers of point addition and doubling, and of the way in and out. Each is a routine of field operations,
// which run one after another.
//
// A division by zero is how they find an exceptional case. In an addition the two x are equal: EQUAL then tries to
// divide by the difference of the y, and if that is zero too, the doubling follows.

`default_nettype none

module rsd_points (
  input  wire        clk_i,
  input  wire        rst_ni,
  input  wire        call_i,
  input  wire [2:0]  routine_i,
  output wire        running_o,
  output wire        returns_o,
  output wire        vanishes_o,     // with returns_o: Q is infinity
  output wire        refuses_o,      // with returns_o: P is off the curve
  output wire [13:0] instruction_o,
  output wire        issue_o,
  input  wire        finishes_i,
  input  wire        by_zero_i       // with finishes_i
);
  localparam [2:0] LOAD = 3'd0, ADD = 3'd2, BALANCED_ADD = 3'd3, DOUBLE = 3'd4, EQUAL = 3'd5, DIVIDE = 3'd4;

  reg       running_q, waiting_q;
  reg [2:0] routine_q;
  reg [3:0] step_q;
  wire      last;

  rsd_routines routines (.address_i({routine_q, step_q}), .word_o({last, instruction_o}));

  wire ends     = running_q && finishes_i;
  wire branches = ends && by_zero_i && (routine_q == ADD || routine_q == BALANCED_ADD || routine_q == EQUAL);

  assign running_o  = running_q;
  assign issue_o    = running_q && !waiting_q;
  assign returns_o  = ends && !branches && (last || by_zero_i);
  assign vanishes_o = routine_q == EQUAL || routine_q == DOUBLE && by_zero_i;
  assign refuses_o  = routine_q == LOAD && instruction_o[13:11] == DIVIDE && !by_zero_i;

  always @(posedge clk_i) begin
    waiting_q <= rst_ni && running_q && !finishes_i;
    if (!rst_ni)        {running_q, routine_q, step_q} <= 0;
    else if (call_i)    {running_q, routine_q, step_q} <= {1'b1, routine_i, 4'd0};
    else if (branches)  {routine_q, step_q} <= {routine_q == EQUAL ? DOUBLE : EQUAL, 4'd0};
    else if (returns_o) running_q <= 1'b0;
    else if (ends)      step_q <= step_q + 1'b1;
  end
endmodule

`default_nettype wire
