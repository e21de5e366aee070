// kP on a prime curve, in affine coordinates and redundant signed digits, under the control of a program.
//
// Coordinates are plain integers. Latency depends on k and on P.

`default_nettype none

module tauscope_core #(
  parameter integer W = 8,                // bits of p, and digits of an element
  parameter integer BLOCK = 8,            // digits of the Karatsuba pipeline's operands
  parameter integer INTERVAL = 1,         // cycles from one pair of them to the next
  parameter integer PC_BITS = 5,          // the width of a program address
  parameter integer EXTENDED = 1,         // 1 if the program has an instruction from SWP on
  parameter integer WATCHDOG = 128,       // the most instructions of a job; 0 for no watchdog
  // The prime.
  parameter [W-1:0] P = 8'hf1,
  // The curve is y^2 = x^3 + A x + B.
  parameter [W-1:0] A = 8'hee,
  // See A.
  parameter [W-1:0] B = 8'h01
) (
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
  // From the microcode's layout. The header of rsd_routines explains each field.
  localparam integer ROUTINE_BITS = 3;
  localparam integer STEP_BITS = 14;
  localparam integer OPERATION_AT = 11, OPERATION_BITS = 3;
  localparam integer TO_AT = 8, TO_BITS = 3;
  localparam integer FROM_A_AT = 4, FROM_A_BITS = 4;
  localparam integer FROM_B_AT = 0, FROM_B_BITS = 4;
  localparam OPERATION_COPY = 3'd0;
  localparam OPERATION_ADD = 3'd1;
  localparam OPERATION_SUBTRACT = 3'd2;
  localparam OPERATION_MULTIPLY = 3'd3;
  localparam OPERATION_DIVIDE = 3'd4;
  localparam OPERATION_OUTPUT = 3'd5;

  // A binary number is already a number in signed digits: a 0 goes below each bit.
  function [2*W-1:0] digits_of(input [W-1:0] value);
    integer i;
    for (i = 0; i < W; i = i + 1) digits_of[2*i +: 2] = {value[i], 1'b0};
  endfunction

  localparam [2*W-1:0] M = digits_of(P);
  localparam [2*W-1:0] CURVE_A = digits_of(A);
  localparam [2*W-1:0] CURVE_B = digits_of(B);

  localparam [TO_BITS:0] Y_OF_P = 3;

  // Q has the words 0 and 1, and P has 2 and 3. So to exchange them is to flip one bit of the addresses below 4.
  function [TO_BITS-1:0] word_of(input [TO_BITS-1:0] address, input is_exchanged);
    word_of = {address[2], address[1] ^ (is_exchanged && !address[2]), address[0]};
  endfunction

  reg [2*W-1:0] mem [0:2**TO_BITS-1];   // Q, P, and intermediate values
  reg [W-1:0]   x_q;                    // x of the result; the converter keeps y

  wire [STEP_BITS-1:0]      step;
  wire [OPERATION_BITS-1:0] operation = step[OPERATION_AT +: OPERATION_BITS];
  wire [TO_BITS-1:0]        to        = step[TO_AT +: TO_BITS];
  wire [FROM_A_BITS-1:0]    from_a    = step[FROM_A_AT +: FROM_A_BITS];
  wire [FROM_B_BITS-1:0]    from_b    = step[FROM_B_AT +: FROM_B_BITS];

  wire [ROUTINE_BITS-1:0] routine;
  wire [2*W-1:0]          a, sum, product, quotient;
  wire [W-1:0]            converted;
  wire                    call, running, returns, vanishes, refuses, issue, finished, infinity, invalid;
  wire                    added, multiplied, divided, by_zero, is_converted, exchanged, negates, expired;

  wire [TO_BITS-1:0] word_a  = word_of(from_a[TO_BITS-1:0], exchanged);
  wire [TO_BITS-1:0] word_b  = word_of(from_b[TO_BITS-1:0], exchanged);
  wire [TO_BITS-1:0] word_to = word_of(to, exchanged);

  // Above the memory, bus a reaches the ports, and bus b the curve's constants.
  wire [2*W-1:0] read_a = from_a[TO_BITS] ? digits_of(from_a[0] ? y_i : x_i) : mem[word_a];
  wire [2*W-1:0] b      = from_b[TO_BITS] ? (from_b[0] ? CURVE_B : CURVE_A) : mem[word_b];

  // -P is (x, -y). Bus b takes that y only to the adder, which can change its sign by itself.
  wire negates_a = EXTENDED != 0 && negates && from_a == Y_OF_P;
  wire negates_b = EXTENDED != 0 && negates && from_b == Y_OF_P;

  rsd_scale #(.W(W)) sign (.a_i(read_a), .digit_i({!negates_a, negates_a}), .product_o(a));

  wire sums      = operation == OPERATION_ADD || operation == OPERATION_SUBTRACT;
  wire subtracts = (operation == OPERATION_SUBTRACT) != negates_b;
  wire finishes  = operation == OPERATION_COPY || added || multiplied || divided || is_converted;

  rsd_control #(.N(W), .PC_BITS(PC_BITS), .EXTENDED(EXTENDED)) control (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start_i), .k_i(k_i), .call_o(call), .routine_o(routine),
    .running_i(running), .returns_i(returns), .vanishes_i(vanishes), .refuses_i(refuses), .busy_o(busy_o),
    .done_o(done_o), .finished_o(finished), .infinity_o(infinity), .invalid_o(invalid),
    .expired_i(expired), .exchanged_o(exchanged), .negates_o(negates)
  );

  generate
    if (WATCHDOG != 0) begin : watched
      rsd_watchdog #(.LIMIT(WATCHDOG)) watchdog (
        .clk_i(clk_i), .rst_ni(rst_ni), .clear_i(start_i && !busy_o), .fetch_i(busy_o && !running), .expired_o(expired)
      );
    end else begin : unwatched
      assign expired = 1'b0;
    end
  endgenerate

  rsd_points points (
    .clk_i(clk_i), .rst_ni(rst_ni), .call_i(call), .routine_i(routine), .running_o(running), .returns_o(returns),
    .vanishes_o(vanishes), .refuses_o(refuses), .step_o(step), .issue_o(issue),
    .finishes_i(finishes), .by_zero_i(divided && by_zero)
  );

  rsd_modular_adder #(.N(W), .M(M)) adder (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && sums),
    .subtract_i(subtracts), .a_i(a), .b_i(b), .done_o(added), .sum_o(sum)
  );

  rsd_multiplier #(.N(W), .M(M), .BLOCK(BLOCK), .INTERVAL(INTERVAL)) multiplier (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && operation == OPERATION_MULTIPLY), .x_i(a), .y_i(b),
    .done_o(multiplied), .product_o(product)
  );

  rsd_divider #(.N(W), .M(M)) divider (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && operation == OPERATION_DIVIDE), .x_i(a), .y_i(b),
    .done_o(divided), .by_zero_o(by_zero), .quotient_o(quotient)
  );

  rsd_to_binary #(.N(W), .P(P)) converter (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(issue && operation == OPERATION_OUTPUT), .digits_i(a),
    .done_o(is_converted), .value_o(converted)
  );

  // A copy finishes at once, with no unit: its result is bus a.
  wire [2*W-1:0] result = multiplied ? product : divided ? quotient : added ? sum : a;

  always @(posedge clk_i) begin
    if (rst_ni && running && finishes) begin
      if (operation != OPERATION_OUTPUT) mem[word_to] <= result;
      else if (from_a == 0) x_q <= converted;   // address 0 is x of Q
    end
  end

  wire answers = finished && !invalid && !infinity;

  assign error_o    = finished && invalid;
  assign infinity_o = finished && !invalid && infinity;
  assign x_o        = answers ? x_q : {W{1'b0}};
  assign y_o        = answers ? converted : {W{1'b0}};
endmodule

`default_nettype wire
