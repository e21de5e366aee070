// The program, one word a cycle. A missing address is a bubble.
//
// Generated. Combinational. The bits of a word are:
//
//      33  last     the program ends with it
//      32  step     a key bit of 0 exchanges its two points
//   31:30  test     which flags take the zeros: 0 none, 1 ladder, 2 curve
//   29:27  port_a   the register at port a: 0 x1, 1 z1, 2 x2, 3 z2, 4 t, 5 forwarded, 6 r
//   26:24  port_b   that at port b, numbered alike
//   23:22  left     the left operand: 0 port_a, 1 x, 2 y, 3 b
//      21  quad     the right operand is port b to the fourth
//   20:19  side     a result without a product: 0 none, 1 copy, 2 squared_sum
//   18:16  side_to  the register that takes it
//   15:12  taps     the circuits of the powerblock to pass
//      11  again    the powerblock starts from R, not from T
//      10  valid    a product enters the pipeline
//     9:7  to       the register that takes it
//       6  square   the product is squared
//     5:4  addend   what is added to it: 0 none, 1 t, 2 x1, 3 x2
//       3  raise    that addend is raised to the fourth
//     2:1  add_x    when x is added: 0 never, 1 if_negated, 2 always
//       0  add_y    y is added

`default_nettype none

module ecm_rom (
  input  wire [5:0] address_i,
  output reg  [33:0] word_o
);
  always @* begin
    case (address_i)
      // Step, same bit
      6'd00: word_o = {1'd0, 1'd1, 2'd0, 3'd2, 3'd1, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd1, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // e2: Zi = Xj*Zi
      6'd01: word_o = {1'd0, 1'd1, 2'd0, 3'd0, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd0, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // e1: Xi = Xi*Zj
      6'd02: word_o = {1'd0, 1'd1, 2'd0, 3'd2, 3'd3, 2'd3, 1'd1, 2'd1, 3'd4, 4'd00, 1'd0, 1'd1, 3'd2, 1'd0, 2'd3, 1'd1, 2'd0, 1'd0};  // e3: Xj = b*Zj^4 + Xj^4; T = Xj
      6'd03: word_o = {1'd0, 1'd1, 2'd0, 3'd4, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd3, 1'd1, 2'd0, 1'd0, 2'd0, 1'd0};  // e4: Zj = (T*Zj)^2
      6'd04: word_o = {1'd0, 1'd1, 2'd0, 3'd0, 3'd1, 2'd0, 1'd0, 2'd2, 3'd1, 4'd00, 1'd0, 1'd1, 3'd4, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // e5: T = Xi*Zi; Zi = (Xi + Zi)^2
      6'd05: word_o = {1'd0, 1'd1, 2'd0, 3'd0, 3'd1, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd0, 1'd0, 2'd1, 1'd0, 2'd0, 1'd0};  // e6: Xi = x*Zi + T
      // Step, other bit
      6'd08: word_o = {1'd0, 1'd1, 2'd0, 3'd0, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd0, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // e1: Xi = Xi*Zj
      6'd09: word_o = {1'd0, 1'd1, 2'd0, 3'd2, 3'd1, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd1, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // e2: Zi = Xj*Zi
      6'd10: word_o = {1'd0, 1'd1, 2'd0, 3'd2, 3'd3, 2'd3, 1'd1, 2'd1, 3'd4, 4'd00, 1'd0, 1'd1, 3'd2, 1'd0, 2'd3, 1'd1, 2'd0, 1'd0};  // e3: Xj = b*Zj^4 + Xj^4; T = Xj
      6'd11: word_o = {1'd0, 1'd1, 2'd0, 3'd4, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd3, 1'd1, 2'd0, 1'd0, 2'd0, 1'd0};  // e4: Zj = (T*Zj)^2
      6'd12: word_o = {1'd0, 1'd1, 2'd0, 3'd0, 3'd1, 2'd0, 1'd0, 2'd2, 3'd1, 4'd00, 1'd0, 1'd1, 3'd4, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // e5: T = Xi*Zi; Zi = (Xi + Zi)^2
      6'd13: word_o = {1'd0, 1'd1, 2'd0, 3'd0, 3'd1, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd0, 1'd0, 2'd1, 1'd0, 2'd0, 1'd0};  // e6: Xi = x*Zi + T
      // y-recovery
      6'd17: word_o = {1'd0, 1'd0, 2'd1, 3'd1, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd4, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r1: T = Z1*Z2
      6'd18: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd1, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd1, 1'd0, 2'd2, 1'd0, 2'd0, 1'd0};  // r2: Z1 = x*Z1 + X1
      6'd19: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd3, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd2, 1'd0, 2'd3, 1'd0, 2'd0, 1'd0};  // r3: X2 = x*Z2 + X2
      6'd20: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd3, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd3, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r4: Z2 = x*Z2
      6'd23: word_o = {1'd0, 1'd0, 2'd0, 3'd1, 3'd2, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd2, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r6: X2 = Z1*X2
      6'd24: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd4, 2'd2, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd2, 1'd0, 2'd3, 1'd0, 2'd0, 1'd0};  // r8: X2 = y*T + X2
      6'd25: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd0, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r5: X1 = X1*Z2
      6'd26: word_o = {1'd0, 1'd0, 2'd0, 3'd1, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd1, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r7: Z1 = Z1*Z2
      6'd27: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd4, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd3, 1'd1, 2'd0, 1'd0, 2'd0, 1'd0};  // r9: Z2 = (x*T)^2
      6'd28: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd4, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd4, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r10: T = x*T
      6'd31: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd4, 2'd1, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd2, 1'd0, 2'd3, 1'd0, 2'd0, 1'd0};  // r11: X2 = x*T + X2
      6'd32: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd4, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd0, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r12: X1 = X1*T
      6'd33: word_o = {1'd0, 1'd0, 2'd0, 3'd4, 3'd3, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd4, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r14: T = T*Z2
      6'd35: word_o = {1'd0, 1'd0, 2'd0, 3'd1, 3'd2, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd1, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r13: Z1 = Z1*X2
      6'd36: word_o = {1'd0, 1'd0, 2'd0, 3'd4, 3'd4, 2'd0, 1'd1, 2'd1, 3'd2, 4'd00, 1'd0, 1'd1, 3'd4, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r15: T = T*T^4; X2 = T
      6'd39: word_o = {1'd0, 1'd0, 2'd0, 3'd2, 3'd4, 2'd0, 1'd1, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd4, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // r16: T = X2*T^4
      6'd42: word_o = {1'd0, 1'd0, 2'd0, 3'd0, 3'd4, 2'd0, 1'd1, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd0, 1'd0, 2'd0, 1'd0, 2'd1, 1'd0};  // r17: X1 = X1*T^4 + (x if -P)
      6'd43: word_o = {1'd0, 1'd0, 2'd0, 3'd1, 3'd4, 2'd0, 1'd1, 2'd0, 3'd0, 4'd00, 1'd0, 1'd1, 3'd1, 1'd0, 2'd0, 1'd0, 2'd1, 1'd1};  // r18: Z1 = Z1*T^4 + y + (x if -P)
      6'd46: word_o = {1'd1, 1'd0, 2'd0, 3'd0, 3'd0, 2'd0, 1'd0, 2'd0, 3'd0, 4'd00, 1'd0, 1'd0, 3'd0, 1'd0, 2'd0, 1'd0, 2'd0, 1'd0};  // done
      default: word_o = 34'd0;
    endcase
  end
endmodule

`default_nettype wire
