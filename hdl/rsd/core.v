// kP on @CURVE@, in affine coordinates and redundant signed digits, under the control of a program.
//
// Coordinates are plain integers. Latency depends on k and on P.

`default_nettype none

module @MODULE@ (
@POINT_PORTS@
);
@CONSTANTS@
  localparam [2:0] COPY = 3'd0, ADD = 3'd1, SUBTRACT = 3'd2, MULTIPLY = 3'd3, DIVIDE = 3'd4, OUTPUT = 3'd5;

  // A binary number is already a number in signed digits: a 0 goes below each bit.
  function [2*W-1:0] digits_of(input [W-1:0] value);
    integer i;
    for (i = 0; i < W; i = i + 1) digits_of[2*i +: 2] = {value[i], 1'b0};
  endfunction

  localparam [2*W-1:0] M = digits_of(P), CURVE_A = digits_of(A), CURVE_B = digits_of(B);

  reg [2*W-1:0] mem [0:7];   // Q, P, and four intermediate values
  reg [W-1:0]   x_q;         // x of the result; the converter keeps y

  wire [2:0]     routine, operation, to;
  wire [3:0]     from_a, from_b;
  wire [2*W-1:0] sum, product, quotient;
  wire [W-1:0]   converted;
  wire           call, running, returns, vanishes, refuses, issue, finished, infinity, invalid;
  wire           added, multiplied, divided, by_zero, is_converted;

  // Above the memory, bus a reaches the ports, and bus b the curve's constants.
  wire [2*W-1:0] a = from_a[3] ? digits_of(from_a[0] ? y_i : x_i) : mem[from_a[2:0]];
  wire [2*W-1:0] b = from_b[3] ? (from_b[0] ? CURVE_B : CURVE_A) : mem[from_b[2:0]];
  wire           finishes = operation == COPY || added || multiplied || divided || is_converted;

  rsd_control #(.N(W), .PC_BITS(PC_BITS)) control (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .call_o(call), .routine_o(routine),
    .running_i(running), .returns_i(returns), .vanishes_i(vanishes), .refuses_i(refuses), .busy_o(busy_o),
    .done_o(done_o), .finished_o(finished), .infinity_o(infinity), .invalid_o(invalid)
  );

  rsd_points points (
    .clk_i(clk_i), .rst_ni(rst_ni), .call_i(call), .routine_i(routine), .running_o(running), .returns_o(returns),
    .vanishes_o(vanishes), .refuses_o(refuses), .instruction_o({operation, to, from_a, from_b}), .issue_o(issue),
    .finishes_i(finishes), .by_zero_i(divided && by_zero)
  );

  rsd_modular_adder #(.N(W), .M(M)) adder (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && (operation == ADD || operation == SUBTRACT)),
    .subtract_i(operation == SUBTRACT), .a_i(a), .b_i(b), .done_o(added), .sum_o(sum)
  );

  rsd_multiplier #(.N(W), .M(M), .BLOCK(BLOCK), .INTERVAL(INTERVAL)) multiplier (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && operation == MULTIPLY), .x_i(a), .y_i(b), .done_o(multiplied),
    .product_o(product)
  );

  rsd_divider #(.N(W), .M(M)) divider (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && operation == DIVIDE), .x_i(a), .y_i(b), .done_o(divided),
    .by_zero_o(by_zero), .quotient_o(quotient)
  );

  rsd_to_binary #(.N(W), .P(P)) converter (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && operation == OUTPUT), .digits_i(a), .done_o(is_converted),
    .value_o(converted)
  );

  always @(posedge clk_i) begin
    if (rst_ni && running && finishes) begin
      if (operation != OUTPUT) mem[to] <= multiplied ? product : divided ? quotient : added ? sum : a;
      else if (from_a == 0) x_q <= converted;
    end
  end

  wire answers = finished && !invalid && !infinity;

  assign error_o    = finished && invalid;
  assign infinity_o = finished && !invalid && infinity;
  assign x_o        = answers ? x_q : {W{1'b0}};
  assign y_o        = answers ? converted : {W{1'b0}};
endmodule

`default_nettype wire
