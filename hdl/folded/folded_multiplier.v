// The folded multiplier: a * b mod f in any field of up to W bits, one BLOCK x WORD partial product a cycle
// (Algorithm 3 of the paper).
//
// Elements are in the converted form, with their top bit at bit W - 1. The external registers A, B, F and R hold
// whole elements. For each word of B, from the top, the blocks of A, F and R pass the internal registers, from
// the top. Only the blocks and words that hold the field's m bits are visited.
//
// Latency: done_o is high ceil(m / BLOCK) * ceil(m / WORD) + 2 cycles after start_i.

`default_nettype none

module folded_multiplier #(
  parameter integer W = 163,
  parameter integer BLOCK = 82,
  parameter integer WORD = 4     // at most BLOCK
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire [9:0]   degree_i,
  input  wire         load_f_i,
  input  wire [W-1:0] f_i,       // without x^m
  input  wire         start_i,
  input  wire [W-1:0] a_i,
  input  wire [W-1:0] b_i,
  output wire         done_o,
  output wire [W-1:0] f_o,
  output wire [W-1:0] product_o
);
  localparam integer BLOCKS = (W + BLOCK - 1) / BLOCK;
  localparam integer INDEX_BITS = BLOCKS > 1 ? $clog2(BLOCKS) : 1;
  // The last block may hang below bit 0, so elements are padded with a block of zeros.
  localparam integer TOP = W + BLOCK - 1;

  // The external registers.
  reg [W-1:0] a_q, b_q, f_q, r_q;

  // The fetch: the block that is next, and the bits of a and of b from there on.
  reg                  fetching_q;
  reg [INDEX_BITS-1:0] index_q;
  reg [9:0]            a_bits_q, b_bits_q;

  // The internal registers. t_q is the paper's T1 and T2, and holds a block of R.
  reg                  working_q, last_q, done_q;
  reg [INDEX_BITS-1:0] at_q;
  reg [BLOCK-1:0]      ai_q, fi_q, t_q;
  reg [WORD-1:0]       bi_q, e_q, uc_q;

  function [BLOCK-1:0] block_of(input [W-1:0] element, input [INDEX_BITS-1:0] index);
    integer k;
    reg [TOP:0] padded;
    begin
      padded   = {element, {BLOCK{1'b0}}};
      block_of = 0;
      for (k = 0; k < BLOCKS; k = k + 1) if (index == k[INDEX_BITS-1:0]) block_of = padded[TOP-k*BLOCK-:BLOCK];
    end
  endfunction

  // One step: R x^WORD + A B_i + E F, for one block. The top block decides E, and the others reuse it.
  wire                  first = at_q == 0;
  wire [BLOCK+WORD-1:0] a_times_b, e_times_f;
  wire [BLOCK+WORD-1:0] partial = {t_q, {WORD{1'b0}}} ^ {first ? {WORD{1'b0}} : uc_q, {BLOCK{1'b0}}} ^ a_times_b;
  wire [BLOCK+WORD-1:0] t = partial ^ e_times_f;
  // The top block has no carry from above, so its excess need not wait for `first`.
  wire [WORD-1:0]       excess = t_q[BLOCK-1-:WORD] ^ a_times_b[BLOCK+:WORD];
  wire [WORD-1:0]       quotient;
  wire [WORD-1:0]       e = first ? quotient : e_q;

  folded_partial #(.BLOCK(BLOCK), .WORD(WORD)) multiply (.block_i(ai_q), .word_i(bi_q), .product_o(a_times_b));
  folded_quotient #(.WORD(WORD)) divide (
    .excess_i(excess), .f_i(fi_q[BLOCK-1-:WORD]), .quotient_o(quotient)
  );
  folded_partial #(.BLOCK(BLOCK), .WORD(WORD)) reduce (.block_i(fi_q), .word_i(e), .product_o(e_times_f));

  // The top word of t completes the block above. Its low word is carried to the block below, if there is one.
  reg [TOP:0] r_padded;
  integer     k;

  always @* begin
    r_padded = {r_q, {BLOCK{1'b0}}};
    for (k = 0; k < BLOCKS; k = k + 1) begin
      if (working_q && at_q == k[INDEX_BITS-1:0]) begin
        r_padded[TOP-k*BLOCK-:BLOCK] = t[BLOCK-1:0];
        if (!last_q) r_padded[W-k*BLOCK+:WORD] = t_q[WORD-1:0];
      end
    end
    for (k = 1; k < BLOCKS; k = k + 1)
      if (working_q && at_q == k[INDEX_BITS-1:0]) r_padded[W-(k-1)*BLOCK+:WORD] = t[BLOCK+:WORD];
  end

  wire [W-1:0]      r_d = r_padded[TOP-:W];
  wire              unused_padding = |r_padded[BLOCK-1:0];
  wire [W+WORD-1:0] b_shifted = {b_q, {WORD{1'b0}}};
  wire              last_block = a_bits_q <= BLOCK[9:0];
  wire              last_word = b_bits_q <= WORD[9:0];

  assign done_o    = done_q;
  assign f_o       = f_q;
  assign product_o = r_q;

  always @(posedge clk_i) begin
    if (load_f_i) f_q <= f_i;
    if (start_i) begin
      a_q <= a_i;
      b_q <= b_i;
    end else if (fetching_q && last_block) begin
      b_q <= b_shifted[W-1:0];
    end
  end

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      // A start is a reset that leaves the fetch running.
      fetching_q <= rst_ni;
      a_bits_q   <= rst_ni ? degree_i : 10'd0;
      b_bits_q   <= rst_ni ? degree_i : 10'd0;
      index_q    <= 0;
      working_q  <= 0;
      last_q     <= 0;
      done_q     <= 0;
      at_q       <= 0;
      r_q        <= 0;
      ai_q       <= 0;
      fi_q       <= 0;
      t_q        <= 0;
      bi_q       <= 0;
      e_q        <= 0;
      uc_q       <= 0;
    end else begin
      working_q <= fetching_q;
      done_q    <= working_q && !fetching_q;
      r_q       <= r_d;
      if (working_q) begin
        e_q  <= e;
        uc_q <= t[WORD-1:0];
      end
      if (fetching_q) begin
        // R is taken as it is being written, since with one or two blocks the next step needs this one's.
        t_q      <= block_of(r_d, index_q);
        ai_q     <= block_of(a_q, index_q);
        fi_q     <= block_of(f_q, index_q);
        bi_q     <= b_shifted[W+:WORD];
        at_q     <= index_q;
        last_q   <= last_block;
        index_q  <= last_block ? {INDEX_BITS{1'b0}} : index_q + 1'b1;
        a_bits_q <= last_block ? degree_i : a_bits_q - BLOCK[9:0];
        if (last_block && last_word) fetching_q <= 1'b0;
        else if (last_block) b_bits_q <= b_bits_q - WORD[9:0];
      end
    end
  end
endmodule

`default_nettype wire
