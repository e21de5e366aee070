// kP on any binary curve of up to W bits, with one folded multiplier. After a reset the curve is @CURVE@.
//
// Coordinates are in polynomial basis: bit i is the coefficient of z^i. Bits from m on must be 0, in k_i too.
// Latency depends on k.

`default_nettype none

module @MODULE@ (
  // Loads a part of another curve, unless the core is busy. The README has the addresses.
  input  wire curve_write_i,
  input  wire [2:0] curve_address_i,
  input  wire [@WIDTH@:0] curve_data_i,
@POINT_PORTS@
);
@CONSTANTS@
  localparam [2:0] COPY = 3'd1, ADD = 3'd2, MULTIPLY = 3'd3, CONVERT = 3'd4, OUTPUT = 3'd5;
  localparam [2:0] FROM_X = 3'd0, FROM_Y = 3'd1, FROM_A = 3'd2, FROM_B = 3'd3, FROM_F = 3'd5;

  wire [9:0]   degree;
  wire [W-1:0] f_over_x, curve_a, curve_b, f, a, b, product, converted;
  wire [2:0]   operation, source;
  wire [1:0]   flags, zero;
  wire [3:0]   to, address_a, address_b;
  wire         koblitz, recode, recoded, failed, next, exhausted, nonzero, negative;
  wire         issue, swap, multiplied, is_converted, finished, empty, invalid;

  reg [W-1:0] incoming;
  reg [W-1:0] x_q;   // x of the result; the converter keeps y

  always @* begin
    case (source)
      FROM_X:  incoming = x_i;
      FROM_Y:  incoming = y_i;
      FROM_A:  incoming = curve_a;
      FROM_B:  incoming = curve_b;
      FROM_F:  incoming = {f_over_x[W-2:0], 1'b1};
      default: incoming = 1;
    endcase
  end

  wire         converts = operation == CONVERT || operation == OUTPUT;
  wire         finishes = operation == MULTIPLY ? multiplied : !converts || is_converted;
  wire [W-1:0] result = operation == COPY ? a : operation == ADD ? a ^ b : operation == MULTIPLY ? product : converted;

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
    .nonzero_i(nonzero), .negative_i(negative),
    .instruction_o({operation, source, flags, to, address_a, address_b}), .issue_o(issue), .finishes_i(finishes),
    .swap_o(swap), .zero_i(zero), .busy_o(busy_o), .done_o(done_o), .finished_o(finished), .empty_o(empty),
    .invalid_o(invalid)
  );

  folded_storage #(.W(W), .WORDS(WORDS)) storage (
    .clk_i(clk_i), .rst_ni(rst_ni), .swap_i(swap), .address_a_i(address_a), .address_b_i(address_b), .a_o(a), .b_o(b),
    .write_i(rst_ni && finishes && operation >= COPY && operation <= CONVERT), .address_i(to), .data_i(result),
    .flags_i(flags), .zero_o(zero)
  );

  folded_multiplier #(.W(W), .BLOCK(BLOCK), .WORD(WORD)) multiplier (
    .clk_i(clk_i), .rst_ni(rst_ni), .degree_i(degree), .load_f_i(is_converted && source == FROM_F), .f_i(converted),
    .start_i(issue && operation == MULTIPLY), .a_i(a), .b_i(b), .done_o(multiplied), .f_o(f), .product_o(product)
  );

  folded_converter #(.W(W), .WORD(WORD)) converter (
    .clk_i(clk_i), .rst_ni(rst_ni), .degree_i(degree), .f_over_x_i(f_over_x), .f_i(f), .start_i(issue && converts),
    .back_i(operation == OUTPUT), .shift_only_i(source == FROM_F), .value_i(operation == OUTPUT ? a : incoming),
    .done_o(is_converted), .value_o(converted)
  );

  always @(posedge clk_i) begin
    if (is_converted && operation == OUTPUT && source == FROM_X) x_q <= converted;
  end

  wire answers = finished && !invalid && !empty;

  assign error_o    = finished && invalid;
  assign infinity_o = finished && !invalid && empty;
  assign x_o        = answers ? x_q : {W{1'b0}};
  assign y_o        = answers ? converted : {W{1'b0}};
endmodule

`default_nettype wire
