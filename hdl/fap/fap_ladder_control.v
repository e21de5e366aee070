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
  parameter [0:0] REGISTERED = 1'b0,   // shorter paths: the next bit of k is chosen over two cycles
  parameter [0:0] PROJECTIVE = 1'b0,   // see fap_merge
  parameter integer PC_BITS = 8,
  // From the microcode's layout.
  parameter integer INSTRUCTION_BITS = 25
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire                        start_i,
  input  wire [BITS-1:0]             k_i,
  input  wire [1:0]                  zero_i,    // {Z2 = 0, Z1 = 0}, found by the y-recovery
  input  wire                        root_i,    // see fap_merge
  input  wire [2:0]                  peers_i,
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

  // From the microcode's layout. A state is also the number of the routine that it runs. Those from JOIN to HOLD
  // belong to fap_merge.
  localparam integer STATE_BITS = 5;
  localparam STATE_IDLE = 5'd0;
  localparam STATE_LOAD = 5'd2;
  localparam STATE_STEP = 5'd9;
  localparam STATE_RECOVER = 5'd10;
  localparam STATE_NEGATED = 5'd11;
  localparam STATE_JOIN = 5'd12;

  reg [STATE_BITS-1:0]    state_d, state_q;
  reg [POSITION_BITS-1:0] position_q;   // the bit of k that the step works on
  reg                     swap_q;
  reg                     empty_q;      // the result is infinity
  reg                     invalid_q;
  reg                     done_q;
  reg                     finished_q;

  wire [STATE_BITS-1:0] merge_state;
  wire                  last, merging, joining, merge_empty;

  wire recovered = state_q == STATE_RECOVER;
  wire merges    = merging || (recovered && !zero_i[1]);   // fap_merge chooses the next state
  // A state that runs a routine ends with its last word. One that waits is looked at in every cycle.
  wire decide    = last || joining || (state_q == STATE_IDLE && start_i);
  wire starts    = decide && state_q == STATE_IDLE;

  // The next step takes bit position_q - 1. With a 0 below k, that is bit position_q, and needs no subtraction.
  localparam integer INDEX_BITS = POSITION_BITS < 4 ? 4 : POSITION_BITS;

  reg [2**INDEX_BITS-1:0] raised_k;
  reg [INDEX_BITS-1:0]    index;
  wire                    next_bit;

  always @* begin
    raised_k                 = 0;
    raised_k[BITS:1]         = k_i;
    index                    = 0;
    index[POSITION_BITS-1:0] = position_q;
  end

  generate
    if (REGISTERED) begin : ahead
      // The eight bits among which the next one is. A routine lasts long enough for them to arrive.
      reg [7:0] byte_q;

      assign next_bit = byte_q[index[2:0]];

      always @(posedge clk_i) begin
        if (!rst_ni) byte_q <= 8'd0;
        else if (state_q == STATE_LOAD || state_q == STATE_STEP) byte_q <= raised_k[{index[INDEX_BITS-1:3], 3'b000} +: 8];
      end
    end else begin : at_once
      assign next_bit = raised_k[index];
    end
  endgenerate

  always @* begin
    case (state_q)
      STATE_IDLE:             state_d = STATE_LOAD;
      STATE_LOAD, STATE_STEP: state_d = position_q == 0 ? STATE_RECOVER : STATE_STEP;
      STATE_RECOVER:          state_d = zero_i[1] ? STATE_NEGATED : merge_state;
      default:                state_d = merging ? merge_state : STATE_IDLE;
    endcase
  end

  wire runs_routine = state_d != STATE_IDLE && state_d != STATE_JOIN;

  fap_merge #(.FIXED_TIME(1'b1), .PROJECTIVE(PROJECTIVE)) merge (
    .clk_i(clk_i), .clear_i(!rst_ni || starts), .advance_i(decide && merges),
    .state_i(state_q), .empty_i(recovered ? zero_i[0] : empty_q), .zero_i(zero_i),
    .root_i(root_i), .peers_i(peers_i), .ready_i(ready_i), .infinite_i(infinite_i),
    .merging_o(merging), .waiting_o(joining), .state_o(merge_state), .empty_o(merge_empty), .round_o(round_o)
  );

  fap_sequencer #(.PC_BITS(PC_BITS)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .jump_i(decide && runs_routine), .routine_i(state_d),
    .instruction_o(instruction_o), .last_o(last)
  );

  assign swap_o     = swap_q;
  assign busy_o     = state_q != STATE_IDLE;
  assign done_o     = done_q;
  assign loading_o  = state_q == STATE_LOAD;
  assign finished_o = finished_q;
  assign empty_o    = empty_q;
  assign invalid_o  = invalid_q;

  always @(posedge clk_i) begin
    done_q <= rst_ni && decide && state_d == STATE_IDLE;
    if (!rst_ni) begin
      state_q    <= STATE_IDLE;
      position_q <= 0;
      swap_q     <= 1'b0;
      empty_q    <= 1'b0;
      invalid_q  <= 1'b0;
      finished_q <= 1'b0;
    end else if (decide) begin
      state_q    <= state_d;
      finished_q <= state_d == STATE_IDLE;
      if (state_q == STATE_LOAD) invalid_q <= VALIDATE && !zero_i[0];
      swap_q     <= state_d == STATE_STEP && next_bit;
      if (state_d == STATE_LOAD) position_q <= BITS[POSITION_BITS-1:0];
      if (state_d == STATE_STEP) position_q <= position_q - 1'b1;
      if (recovered || merging) empty_q <= merge_empty;
    end
  end
endmodule

`default_nettype wire
