// The field arithmetic processor (FAP) of Jarvinen and Skytta, "On Parallelization of High-Speed
// Processors for Elliptic Curve Cryptography", Fig. 3: RAM, adder, squarer, multipliers and decoder.
//
// An operation issued in cycle t executes from t + 1 for D cycles and is written in t + D + 1. D is 1 for
// the adder and the squarer, and ceil(M / DIGIT) + 2 for a multiplier. Nothing here stalls: the microcode
// was checked for hazards when it was made.

`default_nettype none

module fap_unit #(
  parameter integer M = 163,
  parameter integer DIGIT = 11,
  parameter integer PARTS = 6,
  parameter integer MULTIPLIERS = 1,
  parameter integer WORDS = 16,
  parameter integer ADDRESS_BITS = 4,
  parameter integer SWAP_WORDS = 2,
  parameter [M-1:0] ROOT_B = {M{1'b1}}
) (
  input  wire                       clk_i,
  input  wire                       rst_ni,
  input  wire [2*ADDRESS_BITS+16:0] instruction_i,
  input  wire                       swap_i,
  input  wire [4:0]                 shift_i,
  input  wire [M-1:0]               x_i,
  input  wire [M-1:0]               y_i,
  output wire [1:0]                 zero_o,   // whether the words last written with these flags were 0
  output wire [M-1:0]               a_o,      // the RAM's ports, which hold their last read
  output wire [M-1:0]               b_o
);
  // The sources of a write. 8 to 11 are the multipliers.
  localparam [3:0] ZERO = 4'd0, ONE = 4'd1, X = 4'd2, Y = 4'd3, CONSTANT = 4'd4, SUM = 4'd5, POWER = 4'd6;

  wire                     enable_a, enable_b, write, add, square, from_a;
  wire [ADDRESS_BITS-1:0]  address_a, address_b;
  wire [3:0]               source;
  wire [1:0]               flags;
  wire [4:0]               shift;
  wire [MULTIPLIERS-1:0]   multiply;
  wire [M-1:0]             sum, power;
  wire [MULTIPLIERS*M-1:0] products;
  reg  [M-1:0]             result;
  reg  [1:0]               zero_q;

  fap_decoder #(.MULTIPLIERS(MULTIPLIERS), .ADDRESS_BITS(ADDRESS_BITS), .SWAP_WORDS(SWAP_WORDS)) decoder (
    .clk_i(clk_i), .rst_ni(rst_ni), .instruction_i(instruction_i), .swap_i(swap_i), .shift_i(shift_i),
    .enable_a_o(enable_a), .enable_b_o(enable_b), .address_a_o(address_a), .address_b_o(address_b),
    .write_o(write), .source_o(source), .flags_o(flags),
    .add_o(add), .square_o(square), .from_a_o(from_a), .shift_o(shift), .multiply_o(multiply)
  );

  fap_ram #(.WIDTH(M), .WORDS(WORDS), .ADDRESS_BITS(ADDRESS_BITS)) ram (
    .clk_i(clk_i), .enable_a_i(enable_a), .write_i(write), .address_a_i(address_a), .data_i(result),
    .enable_b_i(enable_b), .address_b_i(address_b), .a_o(a_o), .b_o(b_o)
  );

  fap_adder #(.M(M)) adder (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(add), .a_i(a_o), .b_i(b_o), .sum_o(sum)
  );

  fap_squarer #(.M(M)) squarer (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(square), .shift_i(shift), .a_i(from_a ? a_o : b_o), .power_o(power)
  );

  fap_multiplier #(.M(M), .DIGIT(DIGIT), .PARTS(PARTS)) mul[MULTIPLIERS-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(multiply), .a_i(a_o), .b_i(b_o), .product_o(products)
  );

  always @* begin : write_select
    integer i;
    case (source)
      ZERO:     result = 0;
      ONE:      result = {M{1'b1}};
      X:        result = x_i;
      Y:        result = y_i;
      CONSTANT: result = ROOT_B;
      SUM:      result = sum;
      POWER:    result = power;
      default:  result = products[M-1:0];
    endcase
    for (i = 1; i < MULTIPLIERS; i = i + 1) begin
      if (source == {2'b10, i[1:0]}) result = products[i*M+:M];
    end
  end

  assign zero_o = zero_q;

  always @(posedge clk_i) begin
    if (!rst_ni) zero_q <= 2'b00;
    else zero_q <= zero_q & ~flags | {2{result == 0}} & flags;
  end
endmodule

`default_nettype wire
