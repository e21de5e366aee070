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
  output wire [INSTRUCTION_BITS-1:0] instruction_o,
  output wire                        swap_o,
  output wire [4:0]                  shift_o,
  output wire                        busy_o,
  output wire                        done_o,
  output wire                        finite_o,  // the RAM's ports hold the result
  output wire                        infinity_o
);
  // From LOAD on, a state is also the number of the routine that it runs.
  localparam [3:0] IDLE = 4'd0, WAIT = 4'd1, LOAD = 4'd2, OUTPUT = 4'd3, FROBENIUS = 4'd4, FIRST = 4'd5,
                   ADD = 4'd6, DOUBLE = 4'd7, AFFINE = 4'd8;

  reg [3:0]               state_d, state_q;
  reg [POSITION_BITS-1:0] position_q;   // the RAM holds tau^position P
  reg [4:0]               shift_q;
  reg                     swap_q;
  reg                     empty_q;      // Q is infinity
  reg                     done_q;
  reg                     finished_q;

  wire last;
  wire decide   = last || state_q == WAIT || (state_q == IDLE && start_i);
  wire collided = state_q == ADD && zero_i[1];
  wire empty    = empty_q || (collided && !zero_i[0]);

  // One pass through the squarer bridges up to 31 positions.
  wire [POSITION_BITS-1:0] gap   = digit_i[POSITION_BITS-1:0] - position_q;
  wire [POSITION_BITS-1:0] shift = gap > 31 ? 31 : gap;

  always @* begin
    pop_o = 1'b0;
    if (state_q == IDLE) state_d = LOAD;
    else if (state_q == AFFINE) state_d = OUTPUT;
    else if (state_q == OUTPUT) state_d = IDLE;
    else if (collided && zero_i[0]) state_d = DOUBLE;
    else if (!valid_i) state_d = WAIT;
    else if (digit_i[POSITION_BITS+1]) {pop_o, state_d} = {decide, empty ? IDLE : AFFINE};
    else if (gap != 0) state_d = FROBENIUS;
    else {pop_o, state_d} = {decide, empty ? FIRST : ADD};
  end

  fap_sequencer #(.INSTRUCTION_BITS(INSTRUCTION_BITS), .PAUSE_BITS(PAUSE_BITS), .PC_BITS(PC_BITS)) sequencer (
    .clk_i(clk_i), .rst_ni(rst_ni), .jump_i(decide && state_d >= LOAD), .routine_i(state_d),
    .instruction_o(instruction_o), .last_o(last)
  );

  assign swap_o     = swap_q;
  assign shift_o    = shift_q;
  assign busy_o     = state_q != IDLE;
  assign done_o     = done_q;
  assign finite_o   = finished_q && !empty_q;
  assign infinity_o = finished_q && empty_q;

  always @(posedge clk_i) begin
    done_q <= rst_ni && decide && state_d == IDLE;
    if (!rst_ni) begin
      state_q    <= IDLE;
      position_q <= 0;
      shift_q    <= 5'd0;
      swap_q     <= 1'b0;
      empty_q    <= 1'b0;
      finished_q <= 1'b0;
    end else if (decide) begin
      state_q    <= state_d;
      finished_q <= state_d == IDLE;
      empty_q    <= state_d == LOAD || (empty && state_d != FIRST);
      swap_q     <= state_d == DOUBLE ? swap_q : (state_d == FIRST || state_d == ADD) && digit_i[POSITION_BITS];
      shift_q    <= state_d == FROBENIUS ? shift[4:0] : 5'd0;
      if (state_d == LOAD) position_q <= 0;
      if (state_d == FROBENIUS) position_q <= position_q + shift;
    end
  end
endmodule

`default_nettype wire
