// The control block: it chooses the routines, and issues their instructions one after another.
//
// An instruction is issued when the one before has finished, so one program serves every field. The digits are used
// from the highest: Q is doubled or mapped by Frobenius, and then P or -P is added. Zero flags find the cases in
// which the two are equal or opposite, or in which Q becomes infinity.
//
// The inversion is Itoh and Tsujii's. With beta(k) = Z^(2^k - 1), it doubles k or adds 1 to it, as the bits of
// m - 1 say.

`default_nettype none

module folded_control #(
  parameter integer PC_BITS = 7,
  // From the microcode's layout.
  parameter integer INSTRUCTION_BITS = 20
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire                        start_i,
  input  wire [9:0]                  degree_i,
  input  wire                        koblitz_i,
  // The recoder.
  output wire                        recode_o,
  input  wire                        recoded_i,
  input  wire                        failed_i,
  output wire                        next_o,
  input  wire                        exhausted_i,
  input  wire                        nonzero_i,
  input  wire                        negative_i,
  // The datapath.
  output wire [INSTRUCTION_BITS-1:0] instruction_o,   // all 0 if there is none; its reads are swapped already
  output wire                        issue_o,         // its first cycle
  input  wire                        finishes_i,      // its last cycle
  input  wire [1:0]                  zero_i,
  output wire                        busy_o,
  output wire                        done_o,
  output wire                        finished_o,
  output wire                        empty_o,         // Q is infinity
  output wire                        invalid_o
);
  // From the microcode's layout. A state is also the number of the routine that it runs.
  localparam integer WORD_BITS = 21;
  localparam integer LAST_AT = 20;
  localparam integer INSTRUCTION_AT = 0;
  localparam integer FROM_A_AT = 4, FROM_B_AT = 0, ADDRESS_BITS = 4;
  localparam integer STATE_BITS = 4;
  localparam STATE_IDLE = 4'd0;
  localparam STATE_RECODE = 4'd1;
  localparam STATE_LOAD = 4'd2;
  localparam STATE_SKIP = 4'd3;
  localparam STATE_DOUBLE = 4'd4;
  localparam STATE_FROBENIUS = 4'd5;
  localparam STATE_FIRST = 4'd6;
  localparam STATE_ADD = 4'd7;
  localparam STATE_TWICE = 4'd8;
  localparam STATE_INVERT = 4'd9;
  localparam STATE_SQUARE = 4'd10;
  localparam STATE_TIMES = 4'd11;
  localparam STATE_PLUS = 4'd12;
  localparam STATE_AFFINE = 4'd13;
  localparam STATE_OUTPUT = 4'd14;

  reg [STATE_BITS-1:0] state_q, state_d;
  reg [PC_BITS-1:0]    pc_q;
  reg [WORD_BITS-1:0]  word_q;      // the word at pc_q, or 0 while no routine runs
  reg                  waiting_q;   // the instruction has been issued, and has not finished
  reg                  swap_q, empty_q, invalid_q, done_q, finished_q;
  reg [3:0]            bits_q;      // of m - 1 that the inversion has yet to use
  reg [9:0]            count_q;     // squarings until its next product
  reg                  plus_q;      // the bit of m - 1 that it works on

  wire [PC_BITS-1:0]   entry;
  wire [PC_BITS-1:0]   following_pc = pc_q + 1'b1;
  wire [WORD_BITS-1:0] opening, following;

  // The next word is fetched a cycle ahead. It either follows this one or opens the next routine. Both are looked up
  // side by side, so that the choice of a routine does not have the whole ROM behind it.
  folded_entries entries (.address_i(state_d), .word_o(entry));
  folded_openings openings (.address_i(state_d), .word_o(opening));
  folded_rom rom (.address_i(following_pc), .word_o(following));

  // A state that runs a routine ends with its last instruction. The other two wait for a signal.
  wire runs    = state_q != STATE_IDLE && state_q != STATE_RECODE;
  wire decides = runs ? finishes_i && word_q[LAST_AT] : state_q == STATE_IDLE ? start_i : recoded_i;

  // ---- The loop over the digits. ----

  wire refused  = state_q == STATE_RECODE ? failed_i : state_q == STATE_LOAD && !zero_i[0];
  // The addition has met two equal points, so TWICE must do its work.
  wire collides = state_q == STATE_ADD && &zero_i;
  // These routines set zero_i[1] if their result is infinity.
  wire tested   = state_q == STATE_DOUBLE || state_q == STATE_ADD || state_q == STATE_TWICE;
  wire empty_d  = state_q == STATE_IDLE || (tested ? zero_i[1] && !collides : empty_q && state_q != STATE_FIRST);
  // Each digit starts with one of these. If it is not 0, an addition follows before the next digit.
  wire steps    = state_q == STATE_SKIP || state_q == STATE_DOUBLE || state_q == STATE_FROBENIUS;
  wire in_loop  = state_q >= STATE_LOAD && state_q <= STATE_TWICE;
  wire advances = in_loop && !refused && !collides && !(steps && nonzero_i);

  // ---- The inversion. ----

  function [3:0] top_bit(input [9:0] value);
    integer i;
    begin
      top_bit = 4'd0;
      for (i = 1; i < 10; i = i + 1) if (value[i]) top_bit = i[3:0];
    end
  endfunction

  wire [9:0] goal    = degree_i - 1'b1;
  wire [9:0] reached = goal >> bits_q;   // k, once the present bit of the goal has been used
  wire [9:0] raised  = {goal[8:0], 1'b0};   // its bit bits_q is the goal's next one
  wire       rounds  = state_q == STATE_INVERT || state_q == STATE_PLUS || (state_q == STATE_TIMES && !plus_q);

  always @* begin
    if (refused) state_d = STATE_IDLE;
    else if (advances && exhausted_i) state_d = empty_d ? STATE_IDLE : STATE_INVERT;
    else if (advances) state_d = empty_d ? STATE_SKIP : koblitz_i ? STATE_FROBENIUS : STATE_DOUBLE;
    else if (steps) state_d = empty_d ? STATE_FIRST : STATE_ADD;
    else if (rounds) state_d = bits_q == 0 ? STATE_AFFINE : STATE_SQUARE;
    else if (state_q == STATE_SQUARE && count_q != 1) state_d = STATE_SQUARE;
    else if (state_q == STATE_OUTPUT) state_d = STATE_IDLE;
    // The states are numbered so that in every other case the next one follows.
    else state_d = state_q + 1'b1;
  end

  wire reads_base = state_d == STATE_FIRST || state_d == STATE_ADD || state_d == STATE_TWICE;
  wire swap_d     = negative_i && reads_base;

  // Words 0 and 1 of the storage hold y and x + y. To read each for the other negates the base point.
  function [WORD_BITS-1:0] swapped(input [WORD_BITS-1:0] word, input swap);
    begin
      swapped = word;
      if (swap && word[FROM_A_AT+1 +: ADDRESS_BITS-1] == 0) swapped[FROM_A_AT] = !word[FROM_A_AT];
      if (swap && word[FROM_B_AT+1 +: ADDRESS_BITS-1] == 0) swapped[FROM_B_AT] = !word[FROM_B_AT];
    end
  endfunction

  assign recode_o      = state_q == STATE_IDLE && start_i;
  assign next_o        = decides && advances && !exhausted_i;
  assign instruction_o = word_q[INSTRUCTION_AT +: INSTRUCTION_BITS];
  assign issue_o       = runs && !waiting_q;
  assign busy_o        = state_q != STATE_IDLE;
  assign done_o        = done_q;
  assign finished_o    = finished_q;
  assign empty_o       = empty_q;
  assign invalid_o     = invalid_q;

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      state_q    <= STATE_IDLE;
      pc_q       <= 0;
      word_q     <= 0;
      waiting_q  <= 0;
      swap_q     <= 0;
      empty_q    <= 0;
      invalid_q  <= 0;
      done_q     <= 0;
      finished_q <= 0;
      bits_q     <= 0;
      count_q    <= 0;
      plus_q     <= 0;
    end else begin
      waiting_q <= runs && !finishes_i;
      done_q    <= decides && state_d == STATE_IDLE;
      if (decides) begin
        state_q    <= state_d;
        pc_q       <= entry;
        word_q     <= swapped(opening, swap_d);
        empty_q    <= empty_d;
        invalid_q  <= refused;
        finished_q <= state_d == STATE_IDLE;
        swap_q     <= swap_d;
        if (state_d == STATE_INVERT) bits_q <= top_bit(goal);
        if (state_q == STATE_SQUARE) begin
          count_q <= count_q - 1'b1;
        end else if (state_d == STATE_SQUARE) begin
          // To double k takes k squarings.
          count_q <= reached;
          bits_q  <= bits_q - 1'b1;
          plus_q  <= raised[bits_q];
        end
      end else if (runs && finishes_i) begin
        pc_q   <= following_pc;
        word_q <= swapped(following, swap_q);
      end
    end
  end
endmodule

`default_nettype wire
