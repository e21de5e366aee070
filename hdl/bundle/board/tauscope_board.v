// What every board holds: a reset, and the registers of the AXI wrapper behind a serial port with 8 bits and no parity.

`default_nettype none

module tauscope_board #(
  parameter integer CLOCK_HZ = 12000000,
  parameter integer BAUD = 115200
) (
  input  wire clk_i,
  input  wire button_i,    // resets while it is high; not synchronous to clk_i
  input  wire serial_i,
  output wire serial_o,
  output wire awake_o      // the reset is over
);
  localparam integer BIT_CYCLES = (CLOCK_HZ + BAUD / 2) / BAUD;

  // The reset lasts 256 cycles beyond the button or the configuration, after which an iCE40's RAM is not ready at once.
  (* ASYNC_REG = "TRUE" *) reg [1:0] button_q;
  reg [8:0] age_q;

  wire rst_n = age_q[8];

  initial begin
    button_q = 0;
    age_q    = 0;
  end

  always @(posedge clk_i) begin
    button_q <= {button_q[0], button_i};
    if (button_q[1]) age_q <= 0;
    else if (!rst_n) age_q <= age_q + 1'b1;
  end

  assign awake_o = rst_n;

  wire        heard, speaks, sender_ready;
  wire [7:0]  question, answer;
  wire [11:0] awaddr, araddr;
  wire [31:0] wdata, rdata;
  wire [1:0]  bresp, rresp;
  wire        awvalid, awready, wvalid, wready, bvalid, arvalid, arready, rvalid, unused_irq;

  tauscope_uart_receiver #(.BIT_CYCLES(BIT_CYCLES)) receiver (
    .clk_i(clk_i), .rst_ni(rst_n), .line_i(serial_i), .valid_o(heard), .byte_o(question)
  );

  tauscope_uart_sender #(.BIT_CYCLES(BIT_CYCLES)) sender (
    .clk_i(clk_i), .rst_ni(rst_n), .valid_i(speaks), .ready_o(sender_ready), .byte_i(answer), .line_o(serial_o)
  );

  tauscope_bridge bridge (
    .clk_i(clk_i), .rst_ni(rst_n),
    .heard_i(heard), .character_i(question), .speaks_o(speaks), .spoken_i(speaks && sender_ready), .character_o(answer),
    .write_address_o(awaddr), .write_address_valid_o(awvalid), .write_address_ready_i(awready),
    .write_data_o(wdata), .write_data_valid_o(wvalid), .write_data_ready_i(wready), .written_i(bvalid),
    .read_address_o(araddr), .read_address_valid_o(arvalid), .read_address_ready_i(arready),
    .read_i(rvalid), .read_data_i(rdata), .refused_i(rvalid ? |rresp : |bresp)
  );

  tauscope_axi #(.ADDRESS_BITS(12)) registers (
    .clk_i(clk_i), .rst_ni(rst_n), .irq_o(unused_irq),
    .s_axi_awaddr(awaddr), .s_axi_awvalid(awvalid), .s_axi_awready(awready),
    .s_axi_wdata(wdata), .s_axi_wstrb(4'hf), .s_axi_wvalid(wvalid), .s_axi_wready(wready),
    .s_axi_bresp(bresp), .s_axi_bvalid(bvalid), .s_axi_bready(1'b1),
    .s_axi_araddr(araddr), .s_axi_arvalid(arvalid), .s_axi_arready(arready),
    .s_axi_rdata(rdata), .s_axi_rresp(rresp), .s_axi_rvalid(rvalid), .s_axi_rready(1'b1)
  );
endmodule

`default_nettype wire
