// A Montgomery multiplier: a number congruent to a * b / R modulo p, where R = 2^(RADIX * DIGIT * STEPS).
//
// Each step multiplies DIGIT limbs of a by all limbs of b, and adds the products to columns that carry nothing to one
// another. Then the columns move down by DIGIT places. What falls off the bottom is not made 0 by adding a multiple of
// p, as Montgomery does, since the next step would have to wait for that. Instead custom_fold multiplies it by what
// those places are worth modulo p, and it comes back in a step later. Two rounds of carries make limbs of the columns.
//
// It is busy for STEPS + 2 cycles, and its result appears STEPS + 2 + STAGES cycles after its issue.

`default_nettype none

module custom_multiplier #(
  parameter integer RADIX = 8,
  parameter integer LIMBS = 3,
  parameter integer W = 27,
  parameter integer DIGIT = 1,   // in limbs
  parameter integer STAGES = 4,
  parameter integer READS = 2,
  // From the microcode's layout.
  parameter integer UNIT_BITS = 15
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire [UNIT_BITS-1:0] control_i,
  input  wire [READS*W-1:0]   reads_i,
  output wire [W-1:0]         result_o
);
  // From the microcode's layout.
  localparam integer ACTION_AT = 10, ACTION_BITS = 5;
  localparam integer LEFT_AT = 5, LEFT_BITS = 5;
  localparam integer RIGHT_AT = 0, RIGHT_BITS = 5;

  localparam integer LIMB = RADIX + 1;
  localparam integer STEPS = (LIMBS + DIGIT - 1) / DIGIT;
  localparam integer COLUMNS = LIMBS + DIGIT - 1;
  // The bits of a column, and of what one round of carries leaves of it.
  localparam integer SUM = 2 * RADIX + $clog2(LIMBS) + 2;
  localparam integer ROUGH = SUM - RADIX + 1;
  localparam integer FIRST_COUNT = STEPS + 1;
  localparam integer COUNT_BITS = $clog2(FIRST_COUNT + 1);
  // The columns are one stage. The second is a register after the products, the next two follow the rounds of carries,
  // and any more come after the products again.
  localparam integer PRODUCT_DEPTH = STAGES > 4 ? STAGES - 3 : STAGES > 1 ? 1 : 0;
  localparam integer ROUGH_DEPTH = STAGES > 2 ? 1 : 0;
  localparam integer RESULT_DEPTH = STAGES > 3 ? 1 : 0;

  // ---- The operands. a moves down a digit in each step, and zeros follow it. ----

  reg [W-1:0]          a_q, b_q;
  reg [COUNT_BITS-1:0] count_q;

  wire [W-1:0] a, b;

  custom_select #(.W(W), .COUNT(READS)) left (.words_i(reads_i), .index_i(control_i[LEFT_AT +: LEFT_BITS]), .word_o(a));
  custom_select #(.W(W), .COUNT(READS)) right (.words_i(reads_i), .index_i(control_i[RIGHT_AT +: RIGHT_BITS]), .word_o(b));

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      a_q     <= 0;
      b_q     <= 0;
      count_q <= 0;
    end else if (control_i[ACTION_AT +: ACTION_BITS] != 0) begin
      a_q     <= a;
      b_q     <= b;
      count_q <= FIRST_COUNT[COUNT_BITS-1:0];
    end else begin
      a_q <= a_q >> DIGIT * LIMB;
      if (count_q != 0) count_q <= count_q - 1'b1;
    end
  end

  // What the columns do goes down the pipeline beside the products. If they neither clear nor shift, they only add.
  wire is_first = count_q == FIRST_COUNT[COUNT_BITS-1:0];
  wire clears, shifts, is_last;

  custom_delay #(.WIDTH(3), .DEPTH(PRODUCT_DEPTH)) mode (
    .clk_i(clk_i), .rst_ni(rst_ni),
    .value_i({is_first, !is_first && count_q != 0, count_q == 1}), .value_o({clears, shifts, is_last})
  );

  // ---- What falls off the bottom, as limbs, and what those spill into the column above them. ----

  wire [COLUMNS*SUM-1:0]     sums;
  wire [(DIGIT+1)*ROUGH-1:0] low_rough, low_smooth;
  wire [DIGIT*LIMB-1:0]      low;
  wire [LIMBS*SUM-1:0]       folds_d, folds;

  custom_carry #(.RADIX(RADIX), .COUNT(DIGIT + 1), .IN(SUM), .OUT(ROUGH)) first_low (
    .limbs_i({{SUM{1'b0}}, sums[DIGIT*SUM-1:0]}), .limbs_o(low_rough)
  );
  custom_fold fold (.low_i(low), .last_i(is_last), .sums_o(folds_d));

  wire [ROUGH-1:0] spill = low_smooth[DIGIT*ROUGH +: ROUGH];
  wire             unused_signs = |low_smooth;

  genvar j;
  generate
    // A single limb has nothing carried into it, so one round is enough.
    if (DIGIT > 1) begin : several
      custom_carry #(.RADIX(RADIX), .COUNT(DIGIT + 1), .IN(ROUGH), .OUT(ROUGH)) second_low (
        .limbs_i(low_rough), .limbs_o(low_smooth)
      );
    end else begin : single
      assign low_smooth = low_rough;
    end

    for (j = 0; j < DIGIT; j = j + 1) begin : low_limb
      assign low[j*LIMB +: LIMB] = low_smooth[j*ROUGH +: LIMB];
    end

    for (j = 0; j < LIMBS; j = j + 1) begin : folded
      reg [SUM-1:0] value_q;

      assign folds[j*SUM +: SUM] = value_q;

      always @(posedge clk_i) value_q <= rst_ni && shifts ? folds_d[j*SUM +: SUM] : {SUM{1'b0}};
    end
  endgenerate

  // ---- The columns. ----

  wire [(COLUMNS+DIGIT)*SUM-1:0] padded_sums  = {{(DIGIT * SUM){1'b0}}, sums};
  wire [(LIMBS+DIGIT)*SUM-1:0]   padded_folds = {{(DIGIT * SUM){1'b0}}, folds};
  wire                           unused_padding = |{padded_sums, padded_folds};

  function signed [SUM-1:0] widened(input [LIMB-1:0] limb);
    widened = {{(SUM - LIMB){limb[LIMB-1]}}, limb};
  endfunction

  generate
    for (j = 0; j < COLUMNS; j = j + 1) begin : column
      // The limbs of a that meet a limb of b in this column.
      localparam integer LOWEST = j < LIMBS ? 0 : j - LIMBS + 1;
      localparam integer HIGHEST = j < DIGIT ? j : DIGIT - 1;

      reg signed [SUM-1:0] products_d;
      reg        [SUM-1:0] sum_q;

      wire [SUM-1:0] products;
      wire [SUM-1:0] moved   = padded_sums[(j+DIGIT)*SUM +: SUM];
      wire [SUM-1:0] kept    = clears ? {SUM{1'b0}} : shifts ? moved : sum_q;
      wire [SUM-1:0] spilled = j == 0 && shifts ? {{(SUM - ROUGH){spill[ROUGH-1]}}, spill} : {SUM{1'b0}};

      always @* begin : multiply
        integer i;
        products_d = 0;
        for (i = LOWEST; i <= HIGHEST; i = i + 1) begin
          products_d = products_d + widened(a_q[i*LIMB +: LIMB]) * widened(b_q[(j-i)*LIMB +: LIMB]);
        end
      end

      custom_delay #(.WIDTH(SUM), .DEPTH(PRODUCT_DEPTH)) product (
        .clk_i(clk_i), .rst_ni(rst_ni), .value_i(products_d), .value_o(products)
      );

      assign sums[j*SUM +: SUM] = sum_q;

      always @(posedge clk_i) sum_q <= rst_ni ? kept + spilled + products + padded_folds[j*SUM +: SUM] : {SUM{1'b0}};
    end
  endgenerate

  // ---- From columns to limbs. ----

  wire [LIMBS*ROUGH-1:0] rough_d, rough;
  wire [W-1:0]           result_d;

  custom_carry #(.RADIX(RADIX), .COUNT(LIMBS), .IN(SUM), .OUT(ROUGH)) first_round (
    .limbs_i(sums[LIMBS*SUM-1:0]), .limbs_o(rough_d)
  );
  custom_delay #(.WIDTH(ROUGH), .DEPTH(ROUGH_DEPTH)) carried[LIMBS-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .value_i(rough_d), .value_o(rough)
  );
  custom_carry #(.RADIX(RADIX), .COUNT(LIMBS), .IN(ROUGH), .OUT(LIMB)) second_round (.limbs_i(rough), .limbs_o(result_d));
  custom_delay #(.WIDTH(W), .DEPTH(RESULT_DEPTH)) result (
    .clk_i(clk_i), .rst_ni(rst_ni), .value_i(result_d), .value_o(result_o)
  );
endmodule

`default_nettype wire
