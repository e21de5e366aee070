// kP on any binary curve of up to W bits, with one folded multiplier.
//
// Coordinates are in polynomial basis: bit i is the coefficient of z^i. Bits from m on must be 0, in k_i too.
// Latency depends on k.

`default_nettype none

module tauscope_core #(
  parameter integer W = 7,                // the capacity: the largest m
  parameter integer BLOCK = 4,            // w1: bits of a in a partial product
  parameter integer WORD = 2,             // w2: bits of b in a partial product
  parameter integer WORDS = 13,           // words of storage that the microcode uses
  parameter integer PC_BITS = 7,          // the width of a microcode address
  parameter integer DEGREE = 7,           // the curve after a reset: its m
  parameter [0:0]   KOBLITZ = 1'b1,       // whether it uses the tau-NAF
  // Its polynomial, without the lowest bit.
  parameter [W-1:0] F_OVER_X = 7'h41,
  // Its a.
  parameter [W-1:0] A = 7'h01,
  // Its b.
  parameter [W-1:0] B = 7'h01
) (
  // Loads a part of another curve, unless the core is busy. The README has the addresses.
  input  wire         curve_write_i,
  input  wire [2:0]   curve_address_i,
  input  wire [W:0]   curve_data_i,
  input  wire         clk_i,
  input  wire         rst_ni,    // synchronous, active low
  input  wire         start_i,   // one cycle; ignored while busy
  // Held until done_o.
  input  wire [W-1:0] k_i,
  input  wire [W-1:0] x_i,
  input  wire [W-1:0] y_i,
  output wire         busy_o,
  output wire         done_o,    // one cycle
  // Valid from done_o until the next start, and 0 otherwise.
  output wire         infinity_o,
  output wire         error_o,
  output wire [W-1:0] x_o,
  output wire [W-1:0] y_o
);
  // From the microcode's layout. The header of folded_rom explains each field.
  localparam integer INSTRUCTION_BITS = 20;
  localparam integer OPERATION_AT = 17, OPERATION_BITS = 3;
  localparam integer SOURCE_AT = 14, SOURCE_BITS = 3;
  localparam integer FLAGS_AT = 12, FLAGS_BITS = 2;
  localparam integer TO_AT = 8, FROM_A_AT = 4, FROM_B_AT = 0, ADDRESS_BITS = 4;
  localparam OPERATION_COPY = 3'd1;
  localparam OPERATION_ADD = 3'd2;
  localparam OPERATION_MULTIPLY = 3'd3;
  localparam OPERATION_CONVERT = 3'd4;
  localparam OPERATION_OUTPUT = 3'd5;
  localparam SOURCE_X = 3'd0;
  localparam SOURCE_Y = 3'd1;
  localparam SOURCE_A = 3'd2;
  localparam SOURCE_B = 3'd3;
  localparam SOURCE_F = 3'd5;

  wire [INSTRUCTION_BITS-1:0] instruction;
  wire [OPERATION_BITS-1:0]   operation = instruction[OPERATION_AT +: OPERATION_BITS];
  wire [SOURCE_BITS-1:0]      source    = instruction[SOURCE_AT +: SOURCE_BITS];
  wire [FLAGS_BITS-1:0]       flags     = instruction[FLAGS_AT +: FLAGS_BITS];
  wire [ADDRESS_BITS-1:0]     to        = instruction[TO_AT +: ADDRESS_BITS];
  wire [ADDRESS_BITS-1:0]     address_a = instruction[FROM_A_AT +: ADDRESS_BITS];
  wire [ADDRESS_BITS-1:0]     address_b = instruction[FROM_B_AT +: ADDRESS_BITS];

  wire [9:0]   degree;
  wire [W-1:0] f_over_x, curve_a, curve_b, f, a, b, product, converted;
  wire [1:0]   zero;
  wire         koblitz, recode, recoded, failed, next, exhausted, nonzero, negative;
  wire         issue, multiplied, is_converted, finished, empty, invalid;

  reg [W-1:0] incoming;   // what the converter takes in
  reg [W-1:0] x_q;        // x of the result; the converter keeps y

  always @* begin
    case (source)
      SOURCE_X: incoming = x_i;
      SOURCE_Y: incoming = y_i;
      SOURCE_A: incoming = curve_a;
      SOURCE_B: incoming = curve_b;
      SOURCE_F: incoming = {f_over_x[W-2:0], 1'b1};
      default:  incoming = 1;
    endcase
  end

  wire multiplies = operation == OPERATION_MULTIPLY;
  wire gives_out  = operation == OPERATION_OUTPUT;
  wire converts   = operation == OPERATION_CONVERT || gives_out;
  wire has_result = operation >= OPERATION_COPY && operation <= OPERATION_CONVERT;
  // Any other instruction takes one cycle.
  wire finishes   = multiplies ? multiplied : !converts || is_converted;

  wire [W-1:0] result = operation == OPERATION_COPY ? a
                      : operation == OPERATION_ADD  ? a ^ b
                      : multiplies                  ? product
                      : converted;
  // Each source is tested by itself, so that the test does not wait for that multiplexer.
  wire is_zero = operation == OPERATION_COPY ? a == 0
               : operation == OPERATION_ADD  ? (a ^ b) == 0
               : multiplies                  ? product == 0
               : converted == 0;

  folded_curve #(.W(W), .DEGREE(DEGREE[9:0]), .F_OVER_X(F_OVER_X), .A(A), .B(B), .KOBLITZ(KOBLITZ)) curve (
    .clk_i(clk_i), .rst_ni(rst_ni), .write_i(curve_write_i && !busy_o && !start_i), .address_i(curve_address_i),
    .data_i(curve_data_i), .degree_o(degree), .f_over_x_o(f_over_x), .a_o(curve_a), .b_o(curve_b), .koblitz_o(koblitz)
  );

  folded_recoder #(.W(W)) recoder (
    .clk_i(clk_i), .rst_ni(rst_ni), .degree_i(degree), .koblitz_i(koblitz), .a_i(curve_a[0]), .start_i(recode),
    .k_i(k_i), .done_o(recoded), .failed_o(failed), .next_i(next), .exhausted_o(exhausted), .nonzero_o(nonzero),
    .negative_o(negative)
  );

  folded_control #(.PC_BITS(PC_BITS)) control (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .degree_i(degree), .koblitz_i(koblitz),
    .recode_o(recode), .recoded_i(recoded), .failed_i(failed), .next_o(next), .exhausted_i(exhausted),
    .nonzero_i(nonzero), .negative_i(negative), .instruction_o(instruction), .issue_o(issue), .finishes_i(finishes),
    .zero_i(zero), .busy_o(busy_o), .done_o(done_o), .finished_o(finished), .empty_o(empty),
    .invalid_o(invalid)
  );

  folded_storage #(.W(W), .WORDS(WORDS)) storage (
    .clk_i(clk_i), .rst_ni(rst_ni), .address_a_i(address_a), .address_b_i(address_b), .a_o(a), .b_o(b),
    .write_i(rst_ni && finishes && has_result), .address_i(to), .data_i(result), .is_zero_i(is_zero),
    .flags_i(flags), .zero_o(zero)
  );

  folded_multiplier #(.W(W), .BLOCK(BLOCK), .WORD(WORD)) multiplier (
    .clk_i(clk_i), .rst_ni(rst_ni), .degree_i(degree), .load_f_i(is_converted && source == SOURCE_F), .f_i(converted),
    .start_i(issue && multiplies), .a_i(a), .b_i(b), .done_o(multiplied), .f_o(f), .product_o(product)
  );

  folded_converter #(.W(W), .WORD(WORD)) converter (
    .clk_i(clk_i), .rst_ni(rst_ni), .degree_i(degree), .f_over_x_i(f_over_x), .f_i(f), .start_i(issue && converts),
    .back_i(gives_out), .shift_only_i(source == SOURCE_F), .value_i(gives_out ? a : incoming),
    .done_o(is_converted), .value_o(converted)
  );

  always @(posedge clk_i) begin
    if (is_converted && gives_out && source == SOURCE_X) x_q <= converted;
  end

  wire answers = finished && !invalid && !empty;

  assign error_o    = finished && invalid;
  assign infinity_o = finished && !invalid && empty;
  assign x_o        = answers ? x_q : {W{1'b0}};
  assign y_o        = answers ? converted : {W{1'b0}};
endmodule

`default_nettype wire
