// The leaves of the Karatsuba tree: COUNT schoolbook multipliers, laid out as in ecm_split.
//
// Row r is coefficient r of a, times b, moved up by r. This instance adds ROWS of them, from row FIRST on, to
// sum_i. They are summed as a tree, three rows first, because three products fill a 6-input LUT.
//
// Combinational.

`default_nettype none

module ecm_schoolbook #(
  parameter integer N = 11,   // coefficients of an operand
  parameter integer COUNT = 81,
  parameter integer FIRST = 0,
  parameter integer ROWS = N
) (
  input  wire [ROWS*COUNT-1:0]    a_i,   // from coefficient FIRST on
  input  wire [N*COUNT-1:0]       b_i,
  input  wire [(2*N-1)*COUNT-1:0] sum_i,
  output wire [(2*N-1)*COUNT-1:0] sum_o
);
  function [(2*N-1)*COUNT-1:0] multiply(input [ROWS*COUNT-1:0] a, input [N*COUNT-1:0] b);
    reg [(2*N-1)*COUNT-1:0] row, triple, group;
    integer r;
    begin
      multiply = 0;
      group    = 0;
      triple   = 0;
      for (r = 0; r < ROWS; r = r + 1) begin
        row = 0;
        row[(FIRST+r)*COUNT +: N*COUNT] = {N{a[r*COUNT +: COUNT]}} & b;
        triple = triple ^ row;
        if (r % 3 == 2 || r == ROWS - 1) begin
          group  = group ^ triple;
          triple = 0;
        end
        if (r % 18 == 17 || r == ROWS - 1) begin
          multiply = multiply ^ group;
          group    = 0;
        end
      end
    end
  endfunction

  assign sum_o = sum_i ^ multiply(a_i, b_i);
endmodule

`default_nettype wire
