// The product of two polynomials over GF(2), by Karatsuba's method: three products of halves, not four. Combinational.

`default_nettype none

module custom_karatsuba #(
  parameter integer WIDTH = 4
) (
  input  wire [WIDTH-1:0]   a_i,
  input  wire [WIDTH-1:0]   b_i,
  output wire [2*WIDTH-1:0] product_o
);
  // Up to this width the XORs that the method adds cost more than the product that it saves.
  localparam integer SCHOOLBOOK = 12;
  localparam integer LOW = (WIDTH + 1) / 2;
  localparam integer HIGH = WIDTH - LOW;

  generate
    if (WIDTH <= SCHOOLBOOK) begin : rows
      reg [2*WIDTH-1:0] sum;

      always @* begin : add_up
        integer i;
        sum = 0;
        for (i = 0; i < WIDTH; i = i + 1) sum = sum ^ {{WIDTH{1'b0}}, a_i & {WIDTH{b_i[i]}}} << i;
      end

      assign product_o = sum;
    end else begin : halves
      wire [WIDTH-1:0]  a_high = a_i >> LOW;
      wire [WIDTH-1:0]  b_high = b_i >> LOW;
      wire [2*LOW-1:0]  low, mixed;
      wire [2*HIGH-1:0] high;
      wire              unused_zeros = |{a_high, b_high};

      custom_karatsuba #(.WIDTH(LOW)) of_lows (.a_i(a_i[LOW-1:0]), .b_i(b_i[LOW-1:0]), .product_o(low));
      custom_karatsuba #(.WIDTH(HIGH)) of_highs (.a_i(a_high[HIGH-1:0]), .b_i(b_high[HIGH-1:0]), .product_o(high));
      custom_karatsuba #(.WIDTH(LOW)) of_sums (
        .a_i(a_i[LOW-1:0] ^ a_high[LOW-1:0]), .b_i(b_i[LOW-1:0] ^ b_high[LOW-1:0]), .product_o(mixed)
      );

      // The product of the sums holds both cross terms, and the other two products as well.
      wire [2*WIDTH-1:0] cross_terms = {{(2 * HIGH){1'b0}}, mixed ^ low} ^ {{(2 * LOW){1'b0}}, high};

      assign product_o = {high, low} ^ cross_terms << LOW;
    end
  endgenerate
endmodule

`default_nettype wire
