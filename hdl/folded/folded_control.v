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
  parameter integer PC_BITS = 7
) (
  input  wire        clk_i,
  input  wire        rst_ni,
  input  wire        start_i,
  input  wire [9:0]  degree_i,
  input  wire        koblitz_i,
  // The recoder.
  output wire        recode_o,
  input  wire        recoded_i,
  input  wire        failed_i,
  output wire        next_o,
  input  wire        exhausted_i,
  input  wire        nonzero_i,
  input  wire        negative_i,
  // The instruction: operation, source, flags, and the addresses to, a and b. All 0 if there is none.
  output wire [19:0] instruction_o,
  output wire        issue_o,       // its first cycle
  input  wire        finishes_i,    // its last cycle
  output wire        swap_o,
  input  wire [1:0]  zero_i,
  output wire        busy_o,
  output wire        done_o,
  output wire        finished_o,
  output wire        empty_o,       // Q is infinity
  output wire        invalid_o
);
  localparam [3:0] IDLE = 4'd0, RECODE = 4'd1, LOAD = 4'd2, SKIP = 4'd3, DOUBLE = 4'd4, FROBENIUS = 4'd5, FIRST = 4'd6,
                   ADD = 4'd7, TWICE = 4'd8, INVERT = 4'd9, SQUARE = 4'd10, TIMES = 4'd11, PLUS = 4'd12, AFFINE = 4'd13,
                   OUTPUT = 4'd14;

  reg [3:0]         state_q, state_d;
  reg [PC_BITS-1:0] pc_q;
  reg               waiting_q, swap_q, empty_q, invalid_q, done_q, finished_q;
  reg [3:0]         bits_q;    // of m - 1 that the inversion has yet to use
  reg [9:0]         count_q;   // squarings until its next product

  wire [PC_BITS-1:0] entry;
  wire [20:0]        word;
  wire               runs = state_q != IDLE && state_q != RECODE;
  wire               decides = runs ? finishes_i && word[20] : state_q == IDLE ? start_i : recoded_i;
  wire [9:0]         goal = degree_i - 1'b1;
  wire [9:0]         reached = goal >> bits_q;

  folded_entries entries (.routine_i(state_d), .address_o(entry));
  folded_rom rom (.address_i(pc_q), .word_o(word));

  function [3:0] top_bit(input [9:0] value);
    integer i;
    begin
      top_bit = 4'd0;
      for (i = 1; i < 10; i = i + 1) if (value[i]) top_bit = i[3:0];
    end
  endfunction

  wire refused  = state_q == RECODE ? failed_i : state_q == LOAD && !zero_i[0];
  wire collides = state_q == ADD && &zero_i;
  wire tested   = state_q == DOUBLE || state_q == ADD || state_q == TWICE;
  wire empty_d  = state_q == IDLE || (tested ? zero_i[1] && !collides : empty_q && state_q != FIRST);
  wire steps    = state_q == SKIP || state_q == DOUBLE || state_q == FROBENIUS;
  wire advances = state_q >= LOAD && state_q <= TWICE && !refused && !collides && !(steps && nonzero_i);
  wire rounds   = state_q == INVERT || state_q == PLUS || (state_q == TIMES && !reached[0]);

  always @* begin
    if (refused) state_d = IDLE;
    else if (advances && exhausted_i) state_d = empty_d ? IDLE : INVERT;
    else if (advances) state_d = empty_d ? SKIP : koblitz_i ? FROBENIUS : DOUBLE;
    else if (steps) state_d = empty_d ? FIRST : ADD;
    else if (rounds) state_d = bits_q == 0 ? AFFINE : SQUARE;
    else if (state_q == SQUARE && count_q != 1) state_d = SQUARE;
    else if (state_q == OUTPUT) state_d = IDLE;
    else state_d = state_q + 1'b1;
  end

  assign recode_o      = state_q == IDLE && start_i;
  assign next_o        = decides && advances && !exhausted_i;
  assign instruction_o = runs ? word[19:0] : 20'd0;
  assign issue_o       = runs && !waiting_q;
  assign {swap_o, busy_o, done_o, finished_o, empty_o, invalid_o} = {swap_q, state_q != IDLE, done_q, finished_q, empty_q, invalid_q};

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      {state_q, pc_q, waiting_q, swap_q, empty_q, invalid_q, done_q, finished_q, bits_q, count_q} <= 0;
    end else begin
      waiting_q <= runs && !finishes_i;
      done_q    <= decides && state_d == IDLE;
      if (decides) begin
        {state_q, pc_q, empty_q, invalid_q, finished_q} <= {state_d, entry, empty_d, refused, state_d == IDLE};
        swap_q <= negative_i && (state_d == FIRST || state_d == ADD || state_d == TWICE);
        if (state_d == INVERT) bits_q <= top_bit(goal);
        if (state_q == SQUARE) count_q <= count_q - 1'b1;
        else if (state_d == SQUARE) {count_q, bits_q} <= {reached, bits_q - 1'b1};
      end else if (runs && finishes_i) begin
        pc_q <= pc_q + 1'b1;
      end
    end
  end
endmodule

`default_nettype wire
