// The controller for Koblitz curves: Q is the sum of +-tau^i P over the nonzero digits.
//
// With WIDTH = 2 it takes them lowest first, and the affine P moves up to each digit's position by Frobenius maps.
//
// With a greater WIDTH each digit names a point of a table, which TABLE builds while the digits arrive. Moving all of
// those would be slow, so it takes the digits from a stack, highest first, and it is Q that moves down: Horner's rule.
// There ADD starts with the Frobenius maps, and FROBENIUS is needed only for a long gap and after the last digit.
//
// The addition formula fails in three cases, which are all handled here:
//
//   Q is infinity    FIRST copies P instead
//   Q = -P           B = 0 and A != 0: Q is marked as infinity
//   Q = P            B = 0 and A = 0: DOUBLE computes 2P
//
// Latency depends on the digits. The next routine is chosen in the last cycle of the current one.

`default_nettype none

module fap_tnaf_control #(
  parameter integer POSITION_BITS = 8,   // at least 6
  parameter integer WIDTH = 2,
  parameter [0:0] VALIDATE = 1'b0,   // LOAD ends with zero_i[0] set if the point is on the curve
  parameter [0:0] REGISTERED = 1'b0,   // shorter paths: a digit is seen a cycle later, and a shift is at most 7
  parameter [0:0] PROJECTIVE = 1'b0,   // see fap_merge
  parameter integer PC_BITS = 8,
  // From the microcode's layout.
  parameter integer INSTRUCTION_BITS = 25,
  parameter integer ADDRESS_BITS = 4
) (
  input  wire                           clk_i,
  input  wire                           rst_ni,
  input  wire                           start_i,
  input  wire                           valid_i,
  input  wire [POSITION_BITS+WIDTH-1:0] digit_i,   // {end mark, negative, place in the table, position}
  output wire                           pop_o,
  input  wire [1:0]                     zero_i,    // {B = 0, A = 0} of the last addition
  input  wire                           root_i,    // see fap_merge
  input  wire [2:0]                     peers_i,
  input  wire [2:0]                     ready_i,
  input  wire [2:0]                     infinite_i,
  output wire [1:0]                     round_o,
  output wire [INSTRUCTION_BITS-1:0]    instruction_o,
  output wire                           swap_o,
  output wire [ADDRESS_BITS-1:0]        entry_o,
  output wire [4:0]                     shift_o,
  output wire                           loading_o,
  output wire                           busy_o,
  output wire                           done_o,
  output wire                           finished_o,   // the RAM's ports hold the result, unless empty_o
  output wire                           empty_o,
  output wire                           invalid_o
);
  // From the microcode's layout. A state is also the number of the routine that it runs. Those from JOIN to HOLD
  // belong to fap_merge.
  localparam integer STATE_BITS = 5;
  localparam STATE_IDLE = 5'd0;
  localparam STATE_WAIT = 5'd1;
  localparam STATE_LOAD = 5'd2;
  localparam STATE_OUTPUT = 5'd3;
  localparam STATE_FROBENIUS = 5'd4;
  localparam STATE_FIRST = 5'd5;
  localparam STATE_ADD = 5'd6;
  localparam STATE_DOUBLE = 5'd7;
  localparam STATE_AFFINE = 5'd8;
  localparam STATE_JOIN = 5'd12;
  localparam STATE_TABLE = 5'd20;

  localparam integer DIGIT_BITS = POSITION_BITS + WIDTH;
  localparam HAS_TABLE = WIDTH > 2;

  reg [STATE_BITS-1:0]    state_d, state_q;
  reg [POSITION_BITS-1:0] position_q;   // the position that P has reached, or with a table Q
  reg [4:0]               shift_q;
  reg                     swap_q;
  reg                     empty_q;      // Q is infinity
  reg                     invalid_q;
  reg                     done_q;
  reg                     finished_q;

  wire [STATE_BITS-1:0] merge_state;
  wire                  last, merging, joining, merge_empty;
  reg                   merges;   // fap_merge chooses the next state
  reg                   takes;    // it is done with the digit

  wire                  queued, valid;
  wire [DIGIT_BITS-1:0] next_digit, digit;

  generate
    if (REGISTERED) begin : ahead
      // A copy of the next digit. It is stale in the cycle after a pop, in which nothing looks at it.
      reg                  valid_q;
      reg [DIGIT_BITS-1:0] digit_q;

      assign valid = valid_q;
      assign digit = digit_q;

      always @(posedge clk_i) begin
        valid_q <= rst_ni && queued;
        digit_q <= rst_ni ? next_digit : {DIGIT_BITS{1'b0}};
      end
    end else begin : at_once
      assign valid = queued;
      assign digit = next_digit;
    end
  endgenerate

  wire                     end_mark       = digit[DIGIT_BITS-1];
  wire                     negative       = digit[DIGIT_BITS-2];
  wire [POSITION_BITS-1:0] digit_position = digit[POSITION_BITS-1:0];

  // A state that runs a routine ends with its last word. One that waits is looked at in every cycle.
  wire decide   = last || joining || state_q == STATE_WAIT || (state_q == STATE_IDLE && start_i);
  wire starts   = decide && state_q == STATE_IDLE;
  // The addition has met two points with one x. Unless they have one y too, their sum is infinity.
  wire collided = state_q == STATE_ADD && zero_i[1];
  wire empty    = empty_q || (collided && !zero_i[0]);

  // One pass through the squarer bridges up to FARTHEST positions.
  localparam integer COUNT_BITS = REGISTERED ? 3 : 5;
  localparam [POSITION_BITS-1:0] FARTHEST = 2**COUNT_BITS - 1;

  wire [POSITION_BITS-1:0] gap    = HAS_TABLE ? position_q - digit_position : digit_position - position_q;
  wire                     is_far = gap[POSITION_BITS-1:COUNT_BITS] != 0;
  wire [4:0]               shift  = is_far ? FARTHEST[4:0] : gap[4:0] & FARTHEST[4:0];
  // Neither of these waits for the subtraction.
  wire                     is_reached = digit_position == position_q;
  wire [POSITION_BITS-1:0] farthest   = HAS_TABLE ? position_q - FARTHEST : position_q + FARTHEST;
  // Whether the digit needs no pass of FROBENIUS first. The end mark's position is 0, and infinity is the same at all.
  wire                     is_due     = HAS_TABLE ? empty || (end_mark ? is_reached : !is_far) : end_mark || is_reached;

  always @* begin
    takes  = 1'b0;
    merges = 1'b0;
    if (state_q == STATE_IDLE) begin
      state_d = STATE_LOAD;
    end else if (HAS_TABLE && state_q == STATE_LOAD) begin
      state_d = STATE_TABLE;
    end else if (state_q == STATE_AFFINE || merging) begin
      merges  = 1'b1;
      state_d = merge_state;
    end else if (state_q == STATE_OUTPUT) begin
      state_d = STATE_IDLE;
    end else if (collided && zero_i[0]) begin
      state_d = STATE_DOUBLE;
    end else if (!valid) begin
      state_d = STATE_WAIT;
    end else if (!is_due) begin
      // The digit stays in the queue until its position has been reached.
      state_d = STATE_FROBENIUS;
    end else if (end_mark) begin
      // Infinity has no affine coordinates to work out.
      takes   = decide;
      merges  = empty;
      state_d = empty ? merge_state : STATE_AFFINE;
    end else begin
      takes   = decide;
      state_d = empty ? STATE_FIRST : STATE_ADD;
    end
  end

  wire runs_routine = state_d >= STATE_LOAD && state_d != STATE_JOIN;
  wire adds_digit   = state_d == STATE_FIRST || state_d == STATE_ADD;
  wire maps         = state_d == STATE_FROBENIUS || (HAS_TABLE && state_d == STATE_ADD);

  generate
    if (HAS_TABLE) begin : horner
      reg             sealed_q;   // the end mark has come, so the stack holds all of the digits
      reg [WIDTH-3:0] entry_q;

      wire seals = !sealed_q && digit_i[DIGIT_BITS-1];

      // The end mark is taken off the top at once. When the stack has run empty, that is the end.
      assign queued     = sealed_q;
      assign next_digit = sealed_q ? {!valid_i, digit_i[DIGIT_BITS-2:0]} : {DIGIT_BITS{1'b0}};
      assign pop_o      = seals || (takes && !end_mark);
      assign entry_o    = {{(ADDRESS_BITS - WIDTH + 2){1'b0}}, entry_q};

      always @(posedge clk_i) begin
        sealed_q <= rst_ni && (seals || (sealed_q && !(takes && end_mark)));
        if (!rst_ni) entry_q <= 0;
        else if (decide && state_d != STATE_DOUBLE) entry_q <= adds_digit ? digit[POSITION_BITS+:WIDTH-2] : 0;
      end
    end else begin : lowest_first
      assign queued     = valid_i;
      assign next_digit = digit_i;
      assign pop_o      = takes;
      assign entry_o    = 0;
    end
  endgenerate

  fap_merge #(.FIXED_TIME(1'b0), .PROJECTIVE(PROJECTIVE)) merge (
    .clk_i(clk_i), .clear_i(!rst_ni || starts), .advance_i(decide && merges),
    .state_i(state_q), .empty_i(empty), .zero_i(zero_i),
    .root_i(root_i), .peers_i(peers_i), .ready_i(ready_i), .infinite_i(infinite_i),
    .merging_o(merging), .waiting_o(joining), .state_o(merge_state), .empty_o(merge_empty), .round_o(round_o)
  );

  fap_sequencer #(.PC_BITS(PC_BITS)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .jump_i(decide && runs_routine), .routine_i(state_d),
    .instruction_o(instruction_o), .last_o(last)
  );

  assign swap_o     = swap_q;
  assign shift_o    = shift_q;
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
      shift_q    <= 5'd0;
      swap_q     <= 1'b0;
      empty_q    <= 1'b0;
      invalid_q  <= 1'b0;
      finished_q <= 1'b0;
    end else if (decide) begin
      state_q    <= state_d;
      finished_q <= state_d == STATE_IDLE;
      if (state_q == STATE_LOAD) invalid_q <= VALIDATE && !zero_i[0];
      empty_q    <= merges ? merge_empty : state_d == STATE_LOAD || (empty && state_d != STATE_FIRST);
      // DOUBLE stands in for the addition before it, and so keeps that digit's sign.
      swap_q     <= state_d == STATE_DOUBLE ? swap_q : adds_digit && negative;
      shift_q    <= maps ? shift : 5'd0;
      if (state_d == STATE_LOAD) position_q <= 0;
      if (state_d == STATE_FROBENIUS) position_q <= is_far ? farthest : digit_position;
      if (HAS_TABLE && adds_digit) position_q <= digit_position;
    end
  end
endmodule

`default_nettype wire
