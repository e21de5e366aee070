// The controller for Koblitz curves: Q = sum of +-tau^i P over the nonzero digits, lowest first.
//
// P is kept affine and moves up to each digit's position by Frobenius maps. Q is in Lopez-Dahab
// coordinates. The addition formula fails in three cases, which are all handled here:
//
//   Q is infinity    FIRST copies P instead
//   Q = -P           B = 0 and A != 0: Q is marked as infinity
//   Q = P            B = 0 and A = 0: DOUBLE computes 2P
//
// Latency depends on the digits. The next routine is chosen in the last cycle of the current one.

`default_nettype none

module fap_tnaf_control #(
  parameter integer POSITION_BITS = 8,   // at least 6
  parameter [0:0] VALIDATE = 1'b0,   // LOAD ends with zero_i[0] set if the point is on the curve
  parameter integer INSTRUCTION_BITS = 25,
  parameter integer PAUSE_BITS = 5,
  parameter integer PC_BITS = 8
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire                        start_i,
  input  wire                        valid_i,
  input  wire [POSITION_BITS+1:0]    digit_i,   // {end mark, negative, position}
  output reg                         pop_o,
  input  wire [1:0]                  zero_i,    // {B = 0, A = 0} of the last addition
  input  wire [2:0]                  peers_i,   // see fap_merge
  input  wire [2:0]                  ready_i,
  input  wire [2:0]                  infinite_i,
  output wire [1:0]                  round_o,
  output wire [INSTRUCTION_BITS-1:0] instruction_o,
  output wire                        swap_o,
  output wire [4:0]                  shift_o,
  output wire                        loading_o,
  output wire                        busy_o,
  output wire                        done_o,
  output wire                        finished_o,   // the RAM's ports hold the result, unless empty_o
  output wire                        empty_o,
  output wire                        invalid_o
);
  // A state is also the number of the routine that it runs. Those from JOIN on belong to fap_merge.
  localparam [4:0] IDLE = 5'd0, WAIT = 5'd1, LOAD = 5'd2, OUTPUT = 5'd3, FROBENIUS = 5'd4, FIRST = 5'd5,
                   ADD = 5'd6, DOUBLE = 5'd7, AFFINE = 5'd8, JOIN = 5'd12;

  reg [4:0]               state_d, state_q;
  reg [POSITION_BITS-1:0] position_q;   // the RAM holds tau^position P
  reg [4:0]               shift_q;
  reg                     swap_q;
  reg                     empty_q;      // Q is infinity
  reg                     invalid_q;
  reg                     done_q;
  reg                     finished_q;

  wire [4:0] merge_state;
  wire       last, merging, joining, merge_empty;
  reg        merges;

  wire decide   = last || joining || state_q == WAIT || (state_q == IDLE && start_i);
  wire collided = state_q == ADD && zero_i[1];
  wire empty    = empty_q || (collided && !zero_i[0]);

  // One pass through the squarer bridges up to 31 positions.
  wire [POSITION_BITS-1:0] gap   = digit_i[POSITION_BITS-1:0] - position_q;
  wire [POSITION_BITS-1:0] shift = gap > 31 ? 31 : gap;

  always @* begin
    {pop_o, merges} = 2'b00;
    if (state_q == IDLE) state_d = LOAD;
    else if (state_q == AFFINE || merging) {merges, state_d} = {1'b1, merge_state};
    else if (state_q == OUTPUT) state_d = IDLE;
    else if (collided && zero_i[0]) state_d = DOUBLE;
    else if (!valid_i) state_d = WAIT;
    else if (digit_i[POSITION_BITS+1]) {pop_o, merges, state_d} = {decide, empty, empty ? merge_state : AFFINE};
    else if (gap != 0) state_d = FROBENIUS;
    else {pop_o, state_d} = {decide, empty ? FIRST : ADD};
  end

  fap_merge #(.FIXED_TIME(1'b0)) merge (
    .clk_i(clk_i), .clear_i(!rst_ni || (decide && state_q == IDLE)), .advance_i(decide && merges),
    .state_i(state_q), .empty_i(empty), .zero_i(zero_i), .peers_i(peers_i), .ready_i(ready_i), .infinite_i(infinite_i),
    .merging_o(merging), .waiting_o(joining), .state_o(merge_state), .empty_o(merge_empty), .round_o(round_o)
  );

  fap_sequencer #(.INSTRUCTION_BITS(INSTRUCTION_BITS), .PAUSE_BITS(PAUSE_BITS), .PC_BITS(PC_BITS)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .jump_i(decide && state_d >= LOAD && state_d != JOIN), .routine_i(state_d),
    .instruction_o(instruction_o), .last_o(last)
  );

  assign swap_o     = swap_q;
  assign shift_o    = shift_q;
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
      shift_q    <= 5'd0;
      swap_q     <= 1'b0;
      empty_q    <= 1'b0;
      invalid_q  <= 1'b0;
      finished_q <= 1'b0;
    end else if (decide) begin
      state_q    <= state_d;
      finished_q <= state_d == IDLE;
      if (state_q == LOAD) invalid_q <= VALIDATE && !zero_i[0];
      empty_q    <= merges ? merge_empty : state_d == LOAD || (empty && state_d != FIRST);
      swap_q     <= state_d == DOUBLE ? swap_q : (state_d == FIRST || state_d == ADD) && digit_i[POSITION_BITS];
      shift_q    <= state_d == FROBENIUS ? shift[4:0] : 5'd0;
      if (state_d == LOAD) position_q <= 0;
      if (state_d == FROBENIUS) position_q <= position_q + shift;
    end
  end
endmodule

`default_nettype wire
