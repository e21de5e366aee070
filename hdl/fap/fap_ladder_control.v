// The controller for the Montgomery ladder.
//
// It starts from (infinity, P) and takes one step for each of the M bits of k, highest first; the bit
// only exchanges the addresses of the two points. The y-recovery runs even when its result is not needed:
//
//   kP is infinity        Z1 = 0: the outputs stay 0
//   (k + 1)P is infinity  Z2 = 0: NEGATED presents -P, in the one cycle that OUTPUT would take
//
// Latency is therefore the same for every k and P.

`default_nettype none

module fap_ladder_control #(
  parameter integer M = 163,
  parameter integer INSTRUCTION_BITS = 25,
  parameter integer PAUSE_BITS = 5,
  parameter integer PC_BITS = 8
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire                        start_i,
  input  wire [M-1:0]                k_i,
  input  wire [1:0]                  zero_i,    // {Z2 = 0, Z1 = 0}, found by the y-recovery
  output wire [INSTRUCTION_BITS-1:0] instruction_o,
  output wire                        swap_o,
  output wire                        busy_o,
  output wire                        done_o,
  output wire                        finite_o,  // the RAM's ports hold the result
  output wire                        infinity_o
);
  localparam integer POSITION_BITS = $clog2(M + 1);
  // From LOAD on, a state is also the number of the routine that it runs.
  localparam [3:0] IDLE = 4'd0, LOAD = 4'd2, OUTPUT = 4'd3, STEP = 4'd9, RECOVER = 4'd10, NEGATED = 4'd11;

  reg [3:0]               state_d, state_q;
  reg [POSITION_BITS-1:0] position_q;   // the bit of k that the step works on
  reg                     swap_q;
  reg                     empty_q;      // the result is infinity
  reg                     done_q;
  reg                     finished_q;

  wire                     last;
  wire                     decide = last || (state_q == IDLE && start_i);
  wire [POSITION_BITS-1:0] position_d = position_q - 1'b1;

  always @* begin
    case (state_q)
      IDLE:       state_d = LOAD;
      LOAD, STEP: state_d = position_q == 0 ? RECOVER : STEP;
      RECOVER:    state_d = zero_i[1] ? NEGATED : OUTPUT;
      default:    state_d = IDLE;
    endcase
  end

  fap_sequencer #(.INSTRUCTION_BITS(INSTRUCTION_BITS), .PAUSE_BITS(PAUSE_BITS), .PC_BITS(PC_BITS)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .jump_i(decide && state_d != IDLE), .routine_i(state_d),
    .instruction_o(instruction_o), .last_o(last)
  );

  assign swap_o     = swap_q;
  assign busy_o     = state_q != IDLE;
  assign done_o     = done_q;
  assign finite_o   = finished_q && !empty_q;
  assign infinity_o = finished_q && empty_q;

  always @(posedge clk_i) begin
    done_q <= rst_ni && decide && state_d == IDLE;
    if (!rst_ni) begin
      state_q    <= IDLE;
      position_q <= 0;
      swap_q     <= 1'b0;
      empty_q    <= 1'b0;
      finished_q <= 1'b0;
    end else if (decide) begin
      state_q    <= state_d;
      finished_q <= state_d == IDLE;
      swap_q     <= state_d == STEP && k_i[position_d];
      if (state_d == LOAD) position_q <= M[POSITION_BITS-1:0];
      if (state_d == STEP) position_q <= position_d;
      if (state_q == RECOVER) empty_q <= zero_i[0];
    end
  end
endmodule

`default_nettype wire
