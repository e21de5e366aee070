// A digit-serial Massey-Omura multiplier in Gaussian normal basis.
//
// Both operands rotate left by DIGIT bits a cycle, the F-function forms the next DIGIT bits of the
// product from them, and those shift into c_q. The pipeline stage cuts the F-function's XOR tree: it
// holds PARTS partial sums of each bit.
//
// Latency: ceil(M / DIGIT) + 2 cycles, of which one loads the operands and one fills the pipeline.

`default_nettype none

module fap_multiplier #(
  parameter integer M = 163,
  parameter integer DIGIT = 11,
  parameter integer PARTS = 6
) (
  input  wire         clk_i,
  input  wire         rst_ni,
  input  wire         start_i,
  input  wire [M-1:0] a_i,
  input  wire [M-1:0] b_i,
  output wire [M-1:0] product_o
);
  localparam integer STEPS = (M + DIGIT - 1) / DIGIT;
  localparam integer COUNT_BITS = $clog2(STEPS + 1);

  reg [M-1:0]          a_q;
  reg [M-1:0]          b_q;
  reg [M-1:0]          c_q;
  reg [COUNT_BITS-1:0] count_q;   // digits that the F-function has yet to form
  reg                  shift_q;   // the pipeline stage holds a digit

  wire                   busy = count_q != 0;
  wire [PARTS*DIGIT-1:0] sums_d;
  wire [PARTS*DIGIT-1:0] sums;
  reg  [DIGIT-1:0]       digit;
  wire [M-1:0]           c_d;

  assign product_o = c_q;

  fap_f_function f_function (.a_i(a_q), .b_i(b_q), .sums_o(sums_d));

  genvar p;
  generate
    for (p = 0; p < PARTS; p = p + 1) begin : part
      reg [DIGIT-1:0] sum_q;

      assign sums[p*DIGIT+:DIGIT] = sum_q;

      always @(posedge clk_i) begin
        if (!rst_ni || !busy) sum_q <= 0;
        else sum_q <= sums_d[p*DIGIT+:DIGIT];
      end
    end

    if (DIGIT < M) begin : serial
      assign c_d = {c_q[M-DIGIT-1:0], digit};
    end else begin : parallel
      assign c_d = digit;
    end
  endgenerate

  always @* begin : gather
    integer i;
    digit = 0;
    for (i = 0; i < PARTS; i = i + 1) digit = digit ^ sums[i*DIGIT+:DIGIT];
  end

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      a_q     <= 0;
      b_q     <= 0;
      count_q <= 0;
    end else if (start_i) begin
      a_q     <= a_i;
      b_q     <= b_i;
      count_q <= STEPS[COUNT_BITS-1:0];
    end else if (busy) begin
      a_q     <= a_q << DIGIT | a_q >> M - DIGIT;
      b_q     <= b_q << DIGIT | b_q >> M - DIGIT;
      count_q <= count_q - 1'b1;
    end
  end

  always @(posedge clk_i) begin
    shift_q <= rst_ni && busy;
    if (!rst_ni || start_i) c_q <= 0;
    else if (shift_q) c_q <= c_d;
  end
endmodule

`default_nettype wire
