// The controller for the Montgomery ladder.
//
// It starts from (infinity, P) and takes one step for each bit of k, highest first; the bit
// only exchanges the addresses of the two points. The y-recovery runs even when its result is not needed:
//
//   kP is infinity        Z1 = 0: the outputs stay 0
//   (k + 1)P is infinity  Z2 = 0: NEGATED presents -P, in the one cycle that OUTPUT would take
//
// Latency is therefore the same for every k and P. NEGATED needs k = n - 1, which no window of a split
// scalar can reach, so it never precedes an addition.

`default_nettype none

module fap_ladder_control #(
  parameter integer BITS = 163,   // of k
  parameter [0:0] VALIDATE = 1'b0,   // LOAD ends with zero_i[0] set if the point is on the curve
  parameter integer INSTRUCTION_BITS = 25,
  parameter integer PAUSE_BITS = 5,
  parameter integer PC_BITS = 8
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire                        start_i,
  input  wire [BITS-1:0]             k_i,
  input  wire [1:0]                  zero_i,    // {Z2 = 0, Z1 = 0}, found by the y-recovery
  input  wire [2:0]                  peers_i,   // see fap_merge
  input  wire [2:0]                  ready_i,
  input  wire [2:0]                  infinite_i,
  output wire [1:0]                  round_o,
  output wire [INSTRUCTION_BITS-1:0] instruction_o,
  output wire                        swap_o,
  output wire                        loading_o,
  output wire                        busy_o,
  output wire                        done_o,
  output wire                        finished_o,   // the RAM's ports hold the result, unless empty_o
  output wire                        empty_o,
  output wire                        invalid_o
);
  localparam integer POSITION_BITS = $clog2(BITS + 1);
  localparam [BITS-1:0] LOWEST = 1;
  // A state is also the number of the routine that it runs. Those from JOIN on belong to fap_merge.
  localparam [4:0] IDLE = 5'd0, LOAD = 5'd2, STEP = 5'd9, RECOVER = 5'd10, NEGATED = 5'd11,
                   JOIN = 5'd12;

  reg [4:0]               state_d, state_q;
  reg [POSITION_BITS-1:0] position_q;   // the bit of k that the step works on
  reg                     swap_q;
  reg                     empty_q;      // the result is infinity
  reg                     invalid_q;
  reg                     done_q;
  reg                     finished_q;

  wire [4:0]               merge_state;
  wire                     last, merging, joining, merge_empty;
  wire                     recovered = state_q == RECOVER;
  wire                     merges = merging || (recovered && !zero_i[1]);
  wire                     decide = last || joining || (state_q == IDLE && start_i);
  wire [POSITION_BITS-1:0] position_d = position_q - 1'b1;

  always @* begin
    case (state_q)
      IDLE:       state_d = LOAD;
      LOAD, STEP: state_d = position_q == 0 ? RECOVER : STEP;
      RECOVER:    state_d = zero_i[1] ? NEGATED : merge_state;
      default:    state_d = merging ? merge_state : IDLE;
    endcase
  end

  fap_merge #(.FIXED_TIME(1'b1)) merge (
    .clk_i(clk_i), .clear_i(!rst_ni || (decide && state_q == IDLE)), .advance_i(decide && merges),
    .state_i(state_q), .empty_i(recovered ? zero_i[0] : empty_q), .zero_i(zero_i), .peers_i(peers_i), .ready_i(ready_i), .infinite_i(infinite_i),
    .merging_o(merging), .waiting_o(joining), .state_o(merge_state), .empty_o(merge_empty), .round_o(round_o)
  );

  fap_sequencer #(.INSTRUCTION_BITS(INSTRUCTION_BITS), .PAUSE_BITS(PAUSE_BITS), .PC_BITS(PC_BITS)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .jump_i(decide && state_d != IDLE && state_d != JOIN), .routine_i(state_d),
    .instruction_o(instruction_o), .last_o(last)
  );

  assign swap_o     = swap_q;
  assign busy_o     = state_q != IDLE;
  assign done_o     = done_q;
  assign loading_o  = state_q == LOAD;
  assign finished_o = finished_q;
  assign empty_o    = empty_q;
  assign invalid_o  = invalid_q;

  always @(posedge clk_i) begin
    done_q <= rst_ni && decide && state_d == IDLE;
    if (!rst_ni) begin
      state_q    <= IDLE;
      position_q <= 0;
      swap_q     <= 1'b0;
      empty_q    <= 1'b0;
      invalid_q  <= 1'b0;
      finished_q <= 1'b0;
    end else if (decide) begin
      state_q    <= state_d;
      finished_q <= state_d == IDLE;
      if (state_q == LOAD) invalid_q <= VALIDATE && !zero_i[0];
      swap_q     <= state_d == STEP && |(k_i >> position_d & LOWEST);
      if (state_d == LOAD) position_q <= BITS[POSITION_BITS-1:0];
      if (state_d == STEP) position_q <= position_d;
      if (recovered || merging) empty_q <= merge_empty;
    end
  end
endmodule

`default_nettype wire
