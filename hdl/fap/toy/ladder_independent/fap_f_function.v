// The F-function of the type 4 Gaussian normal basis of GF(2^7), 2 times side by side. Generated.
//
// Each line is one coordinate of a, times the coordinates of b that F pairs it with. The 1 sums XOR to
// 2 coordinates of a * b, from coordinate 6 on, the first at the top. Combinational.

`default_nettype none

module fap_f_function (
  input  wire [6:0] a_i,
  input  wire [6:0] b_i,
  output reg  [1:0] sums_o
);
  wire [7:0] a = {a_i, a_i[6-:1]};
  wire [7:0] b = {b_i, b_i[6-:1]};

  always @* begin
    sums_o[0+:2] =
      (a[0+:2] & (b[6+:2]) ^
       a[6+:2] & (b[0+:2] ^ b[5+:2] ^ b[2+:2] ^ b[1+:2])) ^
      (a[5+:2] & (b[6+:2] ^ b[4+:2] ^ b[3+:2] ^ b[2+:2]) ^
       a[4+:2] & (b[5+:2] ^ b[2+:2])) ^
      (a[3+:2] & (b[5+:2] ^ b[1+:2]) ^
       a[2+:2] & (b[6+:2] ^ b[5+:2] ^ b[4+:2] ^ b[1+:2])) ^
      a[1+:2] & (b[6+:2] ^ b[3+:2] ^ b[2+:2] ^ b[1+:2]);
  end
endmodule

`default_nettype wire
