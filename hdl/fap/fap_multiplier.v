// A digit-serial Massey-Omura multiplier in Gaussian normal basis.
//
// Both operands rotate left by DIGIT bits a cycle, the F-function forms the next DIGIT bits of the
// product from them, and those shift into c_q. Pipeline stages cut the F-function's XOR tree: the first
// holds PARTS partial sums of each bit, and each further one a quarter as many as the one before.
//
// Latency: ceil(M / DIGIT) + STAGES + 1 cycles, of which one loads the operands. This is eq. 5 of the paper.
//
// With STREAMING, start_i may come again in the cycle in which the last digit is formed, so that F never rests.
// The next product then pushes this one out of c_q, and so product_o is valid for one cycle only: that in which
// its last digit shifts in.

`default_nettype none

module fap_multiplier #(
  parameter integer M = 163,
  parameter integer DIGIT = 11,
  parameter integer PARTS = 6,
  parameter integer STAGES = 1,
  parameter [0:0] STREAMING = 1'b0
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
  localparam integer FILLED_BITS = STAGES > 0 ? STAGES : 1;
  localparam integer FAN_IN = 4;

  // The sums that a stage holds. Stage 0 is the F-function's output.
  function integer sums_in(input integer number);
    sums_in = number > 1 ? (PARTS - 1) / FAN_IN ** (number - 1) + 1 : PARTS;
  endfunction

  localparam integer LAST_SUMS = sums_in(STAGES);

  reg [M-1:0]          a_q;
  reg [M-1:0]          b_q;
  reg [M-1:0]          c_q;
  reg [COUNT_BITS-1:0] count_q;   // digits that the F-function has yet to form
  reg [FILLED_BITS-1:0] shift_q;   // for each stage: it holds a digit

  wire                       busy   = count_q != 0;
  wire [FILLED_BITS:0]        filled = {shift_q, busy};
  wire [PARTS*DIGIT-1:0]     sums_d;
  wire [PARTS*DIGIT-1:0]     first_sums;
  wire [LAST_SUMS*DIGIT-1:0] last_sums;
  reg  [DIGIT-1:0]           digit;
  wire [M-1:0]               c_d;

  assign product_o = STREAMING ? c_d : c_q;

  fap_f_function f_function (.a_i(a_q), .b_i(b_q), .sums_o(sums_d));

  genvar p, s;
  generate
    if (STAGES == 0) begin : unpipelined
      wire unused_shift = filled[1];

      assign first_sums = busy ? sums_d : 0;
    end

    for (p = 0; p < (STAGES > 0 ? PARTS : 0); p = p + 1) begin : part
      reg [DIGIT-1:0] sum_q;

      assign first_sums[p*DIGIT+:DIGIT] = sum_q;

      always @(posedge clk_i) begin
        if (!rst_ni || !busy) sum_q <= 0;
        else sum_q <= sums_d[p*DIGIT+:DIGIT];
      end
    end

    for (s = 2; s <= STAGES; s = s + 1) begin : stage
      localparam integer TERMS = sums_in(s - 1), SUMS = sums_in(s);

      wire [TERMS*DIGIT-1:0] terms;
      wire [SUMS*DIGIT-1:0]  sums;

      if (s == 2) begin : second
        assign terms = first_sums;
      end else begin : later
        assign terms = stage[s-1].sums;
      end

      for (p = 0; p < SUMS; p = p + 1) begin : part
        reg [DIGIT-1:0] sum_d, sum_q;

        assign sums[p*DIGIT+:DIGIT] = sum_q;

        always @* begin : add
          integer i;
          sum_d = 0;
          for (i = p * FAN_IN; i < (p + 1) * FAN_IN && i < TERMS; i = i + 1) sum_d = sum_d ^ terms[i*DIGIT+:DIGIT];
        end

        always @(posedge clk_i) sum_q <= rst_ni ? sum_d : {DIGIT{1'b0}};
      end
    end

    if (STAGES > 1) begin : deep
      assign last_sums = stage[STAGES].sums;
    end else begin : shallow
      assign last_sums = first_sums;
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
    for (i = 0; i < LAST_SUMS; i = i + 1) digit = digit ^ last_sums[i*DIGIT+:DIGIT];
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
    shift_q <= rst_ni && STAGES > 0 ? filled[FILLED_BITS-1:0] : {FILLED_BITS{1'b0}};
    if (!rst_ni || (start_i && !STREAMING)) c_q <= 0;
    else if (filled[STAGES]) c_q <= c_d;
  end
endmodule

`default_nettype wire
