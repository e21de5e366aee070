// Where each routine starts in the microcode, by the controller's state.
//
// Generated. Combinational. The bits of a word are:
//
//     6:0  start  the routine's first address

`default_nettype none

module fap_entries (
  input  wire [4:0] address_i,
  output reg  [6:0] word_o
);
  always @* begin
    (* rom_style = "logic" *)
    case (address_i)
      5'd02: word_o = {7'd000};  // Load
      5'd09: word_o = {7'd010};  // Ladder step
      5'd10: word_o = {7'd031};  // y-recovery
      5'd03: word_o = {7'd065};  // Output
      5'd11: word_o = {7'd066};  // Output of -P
      default: word_o = 7'd0;
    endcase
  end
endmodule

`default_nettype wire
