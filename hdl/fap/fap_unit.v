// The field arithmetic processor (FAP) of Jarvinen and Skytta, "On Parallelization of High-Speed
// Processors for Elliptic Curve Cryptography", Fig. 3: RAM, adder, squarer, multipliers and decoder.
//
// An operation issued in cycle t executes from t + 1 for D cycles and is written in t + D + 1. D is 1 for
// the adder and the squarer, and for a multiplier what fap_multiplier says. Nothing here stalls: the microcode
// was checked for hazards when it was made.

`default_nettype none

module fap_unit #(
  parameter integer M = 163,
  parameter integer DIGIT = 11,
  parameter integer PARTS = 6,
  parameter integer F_STAGES = 1,
  parameter [0:0] STREAMING = 1'b0,
  parameter integer MULTIPLIERS = 1,
  parameter integer WORDS = 16,
  parameter integer SWAP_WORDS = 2,
  parameter integer ENTRIES = 1,
  parameter [M-1:0] ROOT_B = {M{1'b1}},
  parameter [0:0] REGISTERED = 1'b0,   // shorter paths: the flags take a cycle more, and a shift is at most 7
  // From the microcode's layout.
  parameter integer INSTRUCTION_BITS = 25,
  parameter integer ADDRESS_BITS = 4
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire [INSTRUCTION_BITS-1:0] instruction_i,
  input  wire                        swap_i,
  input  wire [ADDRESS_BITS-1:0]     entry_i,
  input  wire [M-1:0]                z_i,
  input  wire [4:0]                  shift_i,
  input  wire [M-1:0]                x_i,
  input  wire [M-1:0]                y_i,
  output wire [1:0]                  zero_o,   // whether the words last written with these flags were 0
  output wire [M-1:0]                a_o,      // the RAM's ports, which hold their last read
  output wire [M-1:0]                b_o,
  output wire [M-1:0]                z_o       // the squarer's register, which holds its last result
);
  // From the microcode's layout.
  localparam integer SOURCE_BITS = 4;
  localparam SOURCE_ZERO = 4'd0;
  localparam SOURCE_ONE = 4'd1;
  localparam SOURCE_X = 4'd2;
  localparam SOURCE_Y = 4'd3;
  localparam SOURCE_ROOT_B = 4'd4;
  localparam SOURCE_SUM = 4'd5;
  localparam SOURCE_POWER = 4'd6;
  localparam SOURCE_Z = 4'd7;
  localparam SOURCE_PRODUCT = 4'd8;   // plus the multiplier's number

  wire                     enable_a, enable_b, write, add, square, from_a;
  wire [ADDRESS_BITS-1:0]  address_a, address_b;
  wire [SOURCE_BITS-1:0]   source;
  wire [1:0]               flags;
  wire [4:0]               shift;
  wire [MULTIPLIERS-1:0]   multiply;
  wire [M-1:0]             sum, power;
  wire [MULTIPLIERS*M-1:0] products;
  reg  [M-1:0]             result;
  reg  [1:0]               zero_q;

  fap_decoder #(.MULTIPLIERS(MULTIPLIERS), .SWAP_WORDS(SWAP_WORDS), .ENTRIES(ENTRIES)) decoder (
    .clk_i(clk_i), .rst_ni(rst_ni), .instruction_i(instruction_i), .swap_i(swap_i), .entry_i(entry_i), .shift_i(shift_i),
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

  // Each bit of the count is a row of multiplexers on the squarer's path.
  wire [4:0] squarings = REGISTERED ? {2'b00, shift[2:0]} : shift;

  fap_squarer #(.M(M)) squarer (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(square), .shift_i(squarings), .a_i(from_a ? a_o : b_o), .power_o(power)
  );

  assign z_o = power;

  fap_multiplier #(.M(M), .DIGIT(DIGIT), .PARTS(PARTS), .STAGES(F_STAGES), .STREAMING(STREAMING)) mul[MULTIPLIERS-1:0] (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(multiply), .a_i(a_o), .b_i(b_o), .product_o(products)
  );

  always @* begin : write_select
    integer i;
    case (source)
      SOURCE_ZERO:   result = 0;
      SOURCE_ONE:    result = {M{1'b1}};   // as 1 is in a normal basis
      SOURCE_X:      result = x_i;
      SOURCE_Y:      result = y_i;
      SOURCE_Z:      result = z_i;
      SOURCE_ROOT_B: result = ROOT_B;
      SOURCE_SUM:    result = sum;
      SOURCE_POWER:  result = power;
      default:       result = products[M-1:0];
    endcase
    for (i = 1; i < MULTIPLIERS; i = i + 1) begin
      if (source == SOURCE_PRODUCT + i[SOURCE_BITS-1:0]) result = products[i*M+:M];
    end
  end

  // The zero flags. A write changes only those that it names.
  wire [1:0]   tested_flags;
  wire [M-1:0] tested;

  generate
    if (REGISTERED) begin : late
      // Port A returns the word that it has written. So the test can wait a cycle, and start from a register.
      reg [1:0] flags_q;

      assign tested_flags = flags_q;
      assign tested       = a_o;

      always @(posedge clk_i) flags_q <= rst_ni ? flags : 2'b00;
    end else begin : at_once
      assign tested_flags = flags;
      assign tested       = result;
    end
  endgenerate

  assign zero_o = zero_q;

  always @(posedge clk_i) begin
    if (!rst_ni) zero_q <= 2'b00;
    else zero_q <= zero_q & ~tested_flags | {2{tested == 0}} & tested_flags;
  end
endmodule

`default_nettype wire
