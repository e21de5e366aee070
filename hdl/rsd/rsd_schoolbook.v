// The product of two numbers of four signed digits. Combinational.

`default_nettype none

module rsd_schoolbook (
  input  wire [7:0]  x_i,
  input  wire [7:0]  y_i,
  output wire [17:0] product_o
);
  wire [23:0] pairs;

  genvar i;
  generate
    for (i = 0; i < 2; i = i + 1) begin : pair
      wire [7:0] even, odd;

      rsd_scale #(.W(4)) even_row (.a_i(x_i), .digit_i(y_i[4*i +: 2]), .product_o(even));
      rsd_scale #(.W(4)) odd_row (.a_i(x_i), .digit_i(y_i[4*i+2 +: 2]), .product_o(odd));
      rsd_adder #(.W(5)) rows (.a_i({4'b0, even[7:2]}), .b_i({2'b0, odd}), .subtract_i(1'b0), .sum_o(pairs[12*i+2 +: 10]));
      assign pairs[12*i +: 2] = even[1:0];
    end
  endgenerate

  rsd_adder #(.W(7)) both (.a_i({6'b0, pairs[11:4]}), .b_i({2'b0, pairs[23:12]}), .subtract_i(1'b0), .sum_o(product_o[17:4]));
  assign product_o[3:0] = pairs[3:0];
endmodule

`default_nettype wire
