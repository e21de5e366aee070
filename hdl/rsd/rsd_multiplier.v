// x * y modulo M, on N signed digits, with no multiplier cell.
//
// Pairs of words of BLOCK digits go through the Karatsuba pipeline, one every INTERVAL cycles, a column of the product
// at a time. Then the terms of the extended NIST reduction are added up.

`default_nettype none

module rsd_multiplier #(
  parameter integer   N        = 8,
  parameter [2*N-1:0] M        = 0,
  parameter integer   BLOCK    = 8,
  parameter integer   INTERVAL = 1
) (
  input  wire           clk_i,
  input  wire           rst_ni,
  input  wire           start_i,
  input  wire [2*N-1:0] x_i,
  input  wire [2*N-1:0] y_i,
  output wire           done_o,
  output wire [2*N-1:0] product_o   // with done_o
);
  localparam integer WORDS  = (N + BLOCK - 1) / BLOCK;
  localparam integer STAGES = $clog2(BLOCK) + 1;
  localparam integer WINDOW = 2 * BLOCK + 7;            // digits for a column of up to 32 products
  localparam integer BELOW  = (2 * WORDS - 1) * BLOCK;  // digits that leave the window
  localparam integer INDEX  = WORDS > 1 ? $clog2(WORDS) : 1;
  localparam integer LAST   = WORDS - 1, PAUSE = INTERVAL - 1;

  reg [2*N-1:0]    x_q, y_q;
  reg              feeding_q, reducing_q, adding_q;
  reg [INDEX-1:0]  i_q, j_q;
  reg [1:0]        pause_q;
  reg [STAGES-1:0] valid_q, closes_q;   // which stages hold a pair, and which of those ends its column
  reg [3:0]        term_q;
  reg [2*N-1:0]    sum_q;

  // ---- The pipeline ----

  reg [2*BLOCK*2**INDEX-1:0] x, y;

  // The operands, padded so that any index finds a whole word.
  always @* begin
    x = 0;
    y = 0;
    x[2*N-1:0] = x_q;
    y[2*N-1:0] = y_q;
  end

  wire               feeds = feeding_q && pause_q == 0;
  wire               at_top = i_q == LAST[INDEX-1:0];
  wire [STAGES-1:0]  enable = {valid_q[STAGES-2:0], feeds} & {STAGES{rst_ni}};
  wire [4*BLOCK+1:0] partial;

  rsd_karatsuba #(.K(BLOCK), .TOP(1), .STAGES(STAGES)) block (
    .clk_i(clk_i), .enable_i(enable), .x_i(x[2*BLOCK*i_q +: 2*BLOCK]), .y_i(y[2*BLOCK*j_q +: 2*BLOCK]), .product_o(partial)
  );

  // ---- The accumulator. When a column is complete, its lowest word leaves the window. ----

  wire                arrives = rst_ni && valid_q[STAGES-1];
  wire                closes = closes_q[STAGES-1];
  wire [2*WINDOW-1:0] window, column;
  wire [2*WINDOW+1:0] raw;
  wire [2*BELOW-1:0]  below, shifted;
  wire                clears = rst_ni && start_i;

  rsd_adder #(.W(WINDOW+1)) accumulate (.a_i({2'b0, window}), .b_i({14'b0, partial}), .subtract_i(1'b0), .sum_o(raw));
  rsd_fold #(.W(WINDOW)) fold_column (.a_i(raw), .folded_o(column));
  rsd_delay #(.W(WINDOW)) upper (
    .clk_i(clk_i), .enable_i(clears || arrives), .a_i(clears ? {2*WINDOW{1'b0}} : closes ? column >> 2 * BLOCK : column),
    .a_o(window)
  );
  rsd_delay #(.W(BELOW)) lower (
    .clk_i(clk_i), .enable_i(clears || arrives && closes), .a_i(clears ? {2*BELOW{1'b0}} : shifted), .a_o(below)
  );

  // The product is below 2^2N in size, so 2N + 2 of its digits decide it.
  wire [4*N+3:0] digits;
  wire [4*N+1:0] product;

  generate
    if (WORDS == 1) begin : one_word
      assign shifted = column[2*BLOCK-1:0];
    end else begin : more_words
      assign shifted = {column[2*BLOCK-1:0], below[2*BELOW-1:2*BLOCK]};
    end
    if (BELOW >= 2 * N + 2) begin : within_lower
      assign digits = below[4*N+3:0];
      wire unused_padding = &{1'b0, below};
    end else begin : into_upper
      assign digits = {window[4*N+3-2*BELOW:0], below};
    end
  endgenerate

  rsd_fold #(.W(2*N+1)) fold_product (.a_i(digits), .folded_o(product));

  // ---- The reduction ----

  wire [2*N-1:0] term;
  wire           subtracts, last_term, added;

  rsd_terms #(.N(N)) terms (
    .product_i(product), .index_i(term_q), .term_o(term), .subtract_o(subtracts), .last_o(last_term)
  );
  // The first addition starts from the product's low half.
  rsd_modular_adder #(.N(N), .M(M)) adder (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(reducing_q && !adding_q), .subtract_i(subtracts),
    .a_i(term_q == 1 ? product[2*N-1:0] : sum_q), .b_i(term), .done_o(added), .sum_o(product_o)
  );

  wire last_arrives = arrives && !feeding_q && valid_q[STAGES-2:0] == 0;

  assign done_o = added && last_term;

  always @(posedge clk_i) begin
    if (clears) begin
      x_q <= x_i;
      y_q <= y_i;
    end
    if (rst_ni && added) sum_q <= product_o;

    if (!rst_ni) begin
      feeding_q  <= 0;
      reducing_q <= 0;
      adding_q   <= 0;
      i_q        <= 0;
      j_q        <= 0;
      pause_q    <= 0;
      valid_q    <= 0;
      closes_q   <= 0;
      term_q     <= 0;
    end else begin
      valid_q  <= enable;
      closes_q <= {closes_q[STAGES-2:0], feeds && (at_top || j_q == 0)};
      adding_q <= reducing_q && !added;

      if (start_i) begin
        feeding_q <= 1'b1;
        i_q       <= 0;
        j_q       <= 0;
      end else if (feeds && at_top && j_q == LAST[INDEX-1:0]) begin
        feeding_q <= 1'b0;
      end else if (feeds) begin
        pause_q <= PAUSE[1:0];
        // Within a column i + j stays the same. The next column starts with the smallest i that it has.
        if (at_top) begin
          i_q <= j_q + 1'b1;
          j_q <= LAST[INDEX-1:0];
        end else if (j_q == 0) begin
          i_q <= 0;
          j_q <= i_q + 1'b1;
        end else begin
          i_q <= i_q + 1'b1;
          j_q <= j_q - 1'b1;
        end
      end else if (feeding_q) begin
        pause_q <= pause_q - 1'b1;
      end

      if (last_arrives) begin
        reducing_q <= 1'b1;
        term_q     <= 4'd1;
      end else if (done_o) begin
        reducing_q <= 1'b0;
      end else if (added) begin
        term_q <= term_q + 1'b1;
      end
    end
  end
endmodule

`default_nettype wire
