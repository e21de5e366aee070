// One level up the Karatsuba tree. From the products L of the low halves, U of the high halves and B of their
// sums, the whole product is L + z^H (L + U + B) + z^2H U. The vectors are laid out as in ecm_split.
//
// Combinational.

`default_nettype none

module ecm_combine #(
  parameter integer N = 163,   // coefficients of an operand of the whole product
  parameter integer COUNT = 1
) (
  input  wire [((N+1)/2*2-1)*3*COUNT-1:0] parts_i,
  output wire [(2*N-1)*COUNT-1:0]         whole_o
);
  localparam integer H = (N + 1) / 2;

  function [(2*N-1)*COUNT-1:0] combine(input [(2*H-1)*3*COUNT-1:0] parts);
    reg [(2*N-1)*COUNT-1:0] low, high, both;
    integer i;
    begin
      low  = 0;
      high = 0;
      both = 0;
      for (i = 0; i < 2 * H - 1; i = i + 1)
        {both[i*COUNT +: COUNT], high[i*COUNT +: COUNT], low[i*COUNT +: COUNT]} = parts[i*3*COUNT +: 3*COUNT];
      // The upper half of L and the lower half of U are needed twice, so their sum is formed once.
      low     = low ^ (high << H * COUNT);
      combine = low ^ ((low ^ both) << H * COUNT);
    end
  endfunction

  assign whole_o = combine(parts_i);
endmodule

`default_nettype wire
