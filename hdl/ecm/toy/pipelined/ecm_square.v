// The square in GF(2^7). It is linear, so each bit is a sum of input bits. Generated; combinational.

`default_nettype none

module ecm_square (
  input  wire [6:0] a_i,
  output wire [6:0] b_o
);
  function [6:0] map(input [6:0] a);
    begin
      map[0] = a[0];
      map[1] = a[4];
      map[2] = a[1] ^ a[4];
      map[3] = a[5];
      map[4] = a[2] ^ a[5];
      map[5] = a[6];
      map[6] = a[3] ^ a[6];
    end
  endfunction

  assign b_o = map(a_i);
endmodule

`default_nettype wire
