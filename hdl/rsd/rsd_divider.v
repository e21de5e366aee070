// x / y modulo M, on N signed digits, by the radix-4 binary GCD: a step in each cycle until A is 0, which takes about
// 1.2 N of them and at most 2 N. Each decision looks only at the two lowest digits.
//
// U y = A x and V y = B x hold throughout. B ends as 1 or -1, unless y is a multiple of M: then it never changes.

`default_nettype none

module rsd_divider #(
  parameter integer   N = 8,
  parameter [2*N-1:0] M = 0
) (
  input  wire           clk_i,
  input  wire           rst_ni,
  input  wire           start_i,
  input  wire [2*N-1:0] x_i,
  input  wire [2*N-1:0] y_i,
  output wire           done_o,
  output wire           by_zero_o,   // with done_o
  output wire [2*N-1:0] quotient_o
);
  reg           running_q, swapped_q;
  reg [2*N-1:0] a_q, b_q, u_q, v_q;
  reg [9:0]     delta_q;   // signed: the bound on A's length, less the one on B's

  // The value of two digits, modulo 4.
  function [1:0] residue(input [3:0] digits);
    residue = {|digits[3:2] ^ digits[0], |digits[1:0]};
  endfunction

  wire [1:0] a_low = residue(a_q[3:0]);
  wire       odd = a_low[0];
  // A is replaced, so it must be the longer of the two.
  wire       swaps = odd && delta_q[9];
  // Of two odd numbers, either the sum or the difference is a multiple of 4.
  wire       subtracts = a_low == residue(b_q[3:0]);

  wire [2*N+1:0] a_sum, u_sum;
  wire [2*N+3:0] cleared;

  rsd_adder #(.W(N+1)) add_a (
    .a_i({2'b0, swaps ? b_q : a_q}), .b_i({2'b0, swaps ? a_q : b_q}), .subtract_i(subtracts), .sum_o(a_sum)
  );
  rsd_adder #(.W(N+1)) add_u (
    .a_i({2'b0, swaps ? v_q : u_q}), .b_i({2'b0, swaps ? u_q : v_q}), .subtract_i(subtracts), .sum_o(u_sum)
  );

  // Every step divides by 4, so a halving doubles first. A multiple of M makes U divisible.
  wire [2*N+1:0] a = odd ? a_sum : a_low[1] ? {a_q, 2'b0} : {2'b0, a_q};
  wire [2*N+1:0] u = odd ? u_sum : a_low[1] ? {u_q, 2'b0} : {2'b0, u_q};
  wire [1:0]     u_low = residue(u[3:0]);

  rsd_adder #(.W(N+2)) add_m (
    .a_i({2'b0, u}), .b_i(u_low[0] ? {4'b0, M} : u_low[1] ? {2'b0, M, 2'b0} : {2*N+4{1'b0}}),
    .subtract_i(u_low == residue(M[3:0])), .sum_o(cleared)
  );
  wire unused_zeros = &{1'b0, a[3:0], cleared[3:0]};

  assign done_o    = running_q && a_q == 0;
  assign by_zero_o = !swapped_q;
  rsd_scale #(.W(N)) sign (.a_i(v_q), .digit_i(residue(b_q[3:0]) == 2'd1 ? 2'b10 : 2'b01), .product_o(quotient_o));

  always @(posedge clk_i) begin
    if (!rst_ni || done_o) begin
      running_q <= 1'b0;
    end else if (start_i) begin
      running_q <= 1'b1;
      swapped_q <= 1'b0;
      delta_q   <= 0;
      a_q       <= y_i;
      b_q       <= M;
      u_q       <= x_i;
      v_q       <= 0;
    end else if (running_q) begin
      // The two lowest digits of both are worth 0, and are dropped.
      a_q <= {2'b0, a[2*N+1:4]};
      u_q <= cleared[2*N+3:4];
      if (swaps) begin
        swapped_q <= 1'b1;
        b_q       <= a_q;
        v_q       <= u_q;
      end
      delta_q <= swaps ? ~delta_q : delta_q - (a_low == 0 ? 10'd2 : 10'd1);
    end
  end
endmodule

`default_nettype wire
