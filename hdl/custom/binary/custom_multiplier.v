// A digit-serial multiplier in polynomial basis.
//
// Each step multiplies the lowest DIGIT bits of a by b, block by block, and adds that to the sum. Then a moves down a
// digit, and b is multiplied by z^DIGIT. With DIGIT = W it is fully parallel.
//
// It is busy for STEPS cycles, and its result appears STEPS + STAGES - 1 cycles after its issue.

`default_nettype none

module custom_multiplier #(
  parameter integer W = 7,
  parameter integer DIGIT = 2,
  parameter integer STAGES = 1,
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

  localparam integer STEPS = (W + DIGIT - 1) / DIGIT;
  localparam integer COUNT_BITS = $clog2(STEPS + 1);

  reg [W-1:0]          a_q, b_q, sum_q;
  reg [COUNT_BITS-1:0] count_q;   // the steps that are left

  wire [W-1:0] a, b;

  custom_select #(.W(W), .COUNT(READS)) left (.words_i(reads_i), .index_i(control_i[LEFT_AT +: LEFT_BITS]), .word_o(a));
  custom_select #(.W(W), .COUNT(READS)) right (.words_i(reads_i), .index_i(control_i[RIGHT_AT +: RIGHT_BITS]), .word_o(b));

  wire [W+DIGIT-1:0]       padded_b = {{DIGIT{1'b0}}, b_q};
  wire [STEPS*2*DIGIT-1:0] blocks;
  reg  [W+2*DIGIT-1:0]     unreduced;
  wire [W-1:0]             product_d, product, raised_b;
  wire                     is_first;
  wire                     unused_tops = |{padded_b, unreduced};

  custom_karatsuba #(.WIDTH(DIGIT)) block[STEPS-1:0] (
    .a_i({STEPS{a_q[DIGIT-1:0]}}), .b_i(padded_b[STEPS*DIGIT-1:0]), .product_o(blocks)
  );

  always @* begin : overlap
    integer i;
    unreduced = 0;
    for (i = 0; i < STEPS; i = i + 1) unreduced = unreduced ^ {{W{1'b0}}, blocks[i*2*DIGIT +: 2*DIGIT]} << i * DIGIT;
  end

  custom_reduce #(.M(W), .WIDTH(W + DIGIT)) reduce (.value_i(unreduced[W+DIGIT-1:0]), .residue_o(product_d));
  custom_reduce #(.M(W), .WIDTH(W + DIGIT)) raise (.value_i({b_q, {DIGIT{1'b0}}}), .residue_o(raised_b));

  custom_delay #(.WIDTH(W + 1), .DEPTH(STAGES - 1)) partial (
    .clk_i(clk_i), .rst_ni(rst_ni), .value_i({count_q == STEPS[COUNT_BITS-1:0], product_d}), .value_o({is_first, product})
  );

  // With one step there is nothing to add up, and so neither a sum nor a second b.
  assign result_o = is_first || STEPS == 1 ? product : sum_q ^ product;

  always @(posedge clk_i) begin
    sum_q <= rst_ni ? result_o : {W{1'b0}};
    if (!rst_ni) begin
      a_q     <= 0;
      b_q     <= 0;
      count_q <= 0;
    end else if (control_i[ACTION_AT +: ACTION_BITS] != 0) begin
      a_q     <= a;
      b_q     <= b;
      count_q <= STEPS[COUNT_BITS-1:0];
    end else if (count_q != 0) begin
      a_q     <= a_q >> DIGIT;
      if (STEPS > 1) b_q <= raised_b;
      count_q <= count_q - 1'b1;
    end
  end
endmodule

`default_nettype wire
