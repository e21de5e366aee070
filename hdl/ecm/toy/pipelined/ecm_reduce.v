// The reduction of a product in GF(2^7). It is linear, so each bit is a sum of input bits. Generated; combinational.

`default_nettype none

module ecm_reduce (
  input  wire [12:0] a_i,
  output wire [6:0] b_o
);
  function [6:0] map(input [12:0] a);
    begin
      map[0] = a[0] ^ a[7];
      map[1] = a[1] ^ a[7] ^ a[8];
      map[2] = a[2] ^ a[8] ^ a[9];
      map[3] = a[3] ^ a[9] ^ a[10];
      map[4] = a[4] ^ a[10] ^ a[11];
      map[5] = a[5] ^ a[11] ^ a[12];
      map[6] = a[6] ^ a[12];
    end
  endfunction

  assign b_o = map(a_i);
endmodule

`default_nettype wire
