// tauscope_core behind an AXI4-Lite slave with 32-bit data. The README has the register map.
//
// A write's address and data may come in any order. While the core is busy, a write to an operand and a
// START are refused with SLVERR and change nothing. So is an access to an address that has no register.
//
// Latency: a write is answered two cycles after both its halves have come, and a read after one.

`default_nettype none

module tauscope_axi #(
  parameter integer W = 7,                // the width of the core's ports
  parameter integer ADDRESS_BITS = 10     // yours to set, from 10 up. Intel's Platform Designer wants 12
) (
  // The attributes let Vivado's block design see a clock, a reset, a bus and an interrupt. Other tools skip them.
  (* X_INTERFACE_INFO = "xilinx.com:signal:clock:1.0 clk_i CLK" *)
  (* X_INTERFACE_PARAMETER = "ASSOCIATED_BUSIF s_axi, ASSOCIATED_RESET rst_ni" *)
  input  wire clk_i,
  (* X_INTERFACE_INFO = "xilinx.com:signal:reset:1.0 rst_ni RST" *)
  (* X_INTERFACE_PARAMETER = "POLARITY ACTIVE_LOW" *)
  input  wire rst_ni,   // synchronous, active low

  (* X_INTERFACE_PARAMETER = "PROTOCOL AXI4LITE" *)
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi AWADDR" *)  input  wire [ADDRESS_BITS-1:0] s_axi_awaddr,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi AWVALID" *) input  wire                    s_axi_awvalid,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi AWREADY" *) output wire                    s_axi_awready,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi WDATA" *)   input  wire [31:0]             s_axi_wdata,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi WSTRB" *)   input  wire [3:0]              s_axi_wstrb,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi WVALID" *)  input  wire                    s_axi_wvalid,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi WREADY" *)  output wire                    s_axi_wready,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi BRESP" *)   output wire [1:0]              s_axi_bresp,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi BVALID" *)  output wire                    s_axi_bvalid,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi BREADY" *)  input  wire                    s_axi_bready,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi ARADDR" *)  input  wire [ADDRESS_BITS-1:0] s_axi_araddr,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi ARVALID" *) input  wire                    s_axi_arvalid,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi ARREADY" *) output wire                    s_axi_arready,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi RDATA" *)   output wire [31:0]             s_axi_rdata,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi RRESP" *)   output wire [1:0]              s_axi_rresp,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi RVALID" *)  output wire                    s_axi_rvalid,
  (* X_INTERFACE_INFO = "xilinx.com:interface:aximm:1.0 s_axi RREADY" *)  input  wire                    s_axi_rready,

  (* X_INTERFACE_INFO = "xilinx.com:signal:interrupt:1.0 irq_o INTERRUPT" *)
  (* X_INTERFACE_PARAMETER = "SENSITIVITY LEVEL_HIGH" *)
  output wire irq_o     // high while DONE and the interrupt is enabled
);
  localparam integer WORDS = (W + 31) / 32;

  // From the register map: offsets, the words that never change, and the bits of the flags.
  localparam [9:0]   IDENTITY = 10'h000;
  localparam [31:0]  IDENTITY_VALUE = 32'h54415553;
  localparam [9:0]   SHAPE = 10'h004;
  localparam [31:0]  SHAPE_VALUE = 32'h01010007;
  localparam [9:0]   CURVE = 10'h008;
  localparam [31:0]  CURVE_VALUE = 32'h00000047;
  localparam [9:0]   CONTROL = 10'h00c;
  localparam integer CONTROL_START = 0;
  localparam integer CONTROL_CLEAR_KEY = 1;
  localparam integer CONTROL_ACKNOWLEDGE = 2;
  localparam [9:0]   STATUS = 10'h010;
  localparam integer STATUS_BUSY = 0;
  localparam integer STATUS_DONE = 1;
  localparam integer STATUS_INFINITY = 2;
  localparam integer STATUS_ERROR = 3;
  localparam [9:0]   INTERRUPT = 10'h014;
  localparam integer INTERRUPT_ENABLE = 0;
  localparam [9:0]   K = 10'h100;
  localparam [9:0]   X = 10'h180;
  localparam [9:0]   Y = 10'h200;
  localparam [9:0]   RESULT_X = 10'h280;
  localparam [9:0]   RESULT_Y = 10'h300;

  // An offset that has no register. Every address beyond the map is taken for it.
  localparam [9:0]   NOWHERE = 10'h0fc;

  // The bus.
  reg [9:0]  address_q;
  reg [31:0] data_q, read_data_q;
  reg [3:0]  strobe_q;
  reg        has_address_q, has_data_q, answer_q, write_error_q, reading_q, read_error_q;

  // The registers.
  reg [W-1:0] k_q, x_q, y_q;
  reg         start_q, clear_q, done_q, interrupt_q;

  wire         core_busy, core_done, infinity, error;
  wire [W-1:0] result_x, result_y;
  // The core is busy only from the cycle after start_q, and DONE rises only after core_done.
  wire         busy = start_q || core_busy || core_done;

  tauscope_socket #(.W(W)) socket (
    .clk_i(clk_i), .rst_ni(rst_ni && !clear_q), .start_i(start_q), .k_i(k_q), .x_i(x_q), .y_i(y_q),
    .busy_o(core_busy), .done_o(core_done), .infinity_o(infinity), .error_o(error), .x_o(result_x), .y_o(result_y)
  );

  // The offset of the word that an address on the bus names.
  function [9:0] offset_of(input [ADDRESS_BITS-1:0] address);
    offset_of = |(address >> 10) ? NOWHERE : {address[9:2], 2'b00};
  endfunction

  // Whether an address lies in the wide register that starts at `base`. Each has a window of 32 words, and the bits of
  // PRESENT say which of those exist. That is a small table, where a comparison would be a carry chain.
  localparam [31:0] PRESENT = 2**WORDS - 1;

  function in_window(input [9:0] address, input [9:0] base);
    in_window = (address ^ base) >> 7 == 0;
  endfunction

  function within_register(input [9:0] address, input [9:0] base);
    within_register = in_window(address, base) && PRESENT[address[6:2]];
  endfunction

  function [31:0] word_of(input [W-1:0] value, input [4:0] word);
    integer i;
    begin
      word_of = 0;
      for (i = 0; i < W; i = i + 1) if (word == i[9:5]) word_of[i[4:0]] = value[i];
    end
  endfunction

  // A wide register after the write. Bits beyond W are dropped.
  function [W-1:0] written(input [W-1:0] value, input [4:0] word, input [3:0] strobe, input [31:0] data);
    integer i;
    for (i = 0; i < W; i = i + 1) written[i] = word == i[9:5] && strobe[i[4:3]] ? data[i[4:0]] : value[i];
  endfunction

  wire       writes    = has_address_q && has_data_q && !answer_q;
  wire       commands  = address_q == CONTROL && strobe_q[0];
  wire       clears    = commands && data_q[CONTROL_CLEAR_KEY];
  wire       starts    = commands && data_q[CONTROL_START] && !clears;
  wire       to_k      = within_register(address_q, K);
  wire       to_x      = within_register(address_q, X);
  wire       to_y      = within_register(address_q, Y);
  wire       operand   = to_k || to_x || to_y;
  wire       refused   = operand || starts ? busy : address_q != CONTROL && address_q != INTERRUPT;
  wire [9:0] read_from = offset_of(s_axi_araddr);

  reg [31:0] read_data;
  reg        read_error;

  always @* begin
    read_error = 1'b0;
    read_data  = 0;
    if (read_from == IDENTITY) read_data = IDENTITY_VALUE;
    else if (read_from == SHAPE) read_data = SHAPE_VALUE;
    else if (read_from == CURVE) read_data = CURVE_VALUE;
    else if (read_from == INTERRUPT) read_data[INTERRUPT_ENABLE] = interrupt_q;
    else if (read_from == STATUS) begin
      read_data[STATUS_BUSY]     = busy;
      read_data[STATUS_DONE]     = done_q;
      read_data[STATUS_INFINITY] = infinity && !busy;
      read_data[STATUS_ERROR]    = error && !busy;
    end
    else if (within_register(read_from, X)) read_data = word_of(x_q, read_from[6:2]);
    else if (within_register(read_from, Y)) read_data = word_of(y_q, read_from[6:2]);
    else if (within_register(read_from, RESULT_X)) read_data = word_of(result_x, read_from[6:2]);
    else if (within_register(read_from, RESULT_Y)) read_data = word_of(result_y, read_from[6:2]);
    // The registers that are only written read as 0.
    else read_error = read_from != CONTROL && !within_register(read_from, K);
  end

  assign s_axi_awready = !has_address_q;
  assign s_axi_wready  = !has_data_q;
  assign s_axi_bvalid  = answer_q;
  assign s_axi_bresp   = {write_error_q, 1'b0};
  assign s_axi_arready = !reading_q;
  assign s_axi_rvalid  = reading_q;
  assign s_axi_rresp   = {read_error_q, 1'b0};
  assign s_axi_rdata   = read_data_q;
  assign irq_o         = done_q && interrupt_q;

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      has_address_q <= 0;
      address_q     <= 0;
      has_data_q    <= 0;
      data_q        <= 0;
      strobe_q      <= 0;
      answer_q      <= 0;
      write_error_q <= 0;
      reading_q     <= 0;
      read_error_q  <= 0;
      read_data_q   <= 0;
    end else begin
      if (s_axi_awvalid && s_axi_awready) begin
        has_address_q <= 1'b1;
        address_q     <= offset_of(s_axi_awaddr);
      end
      if (s_axi_wvalid && s_axi_wready) begin
        has_data_q <= 1'b1;
        strobe_q   <= s_axi_wstrb;
        data_q     <= s_axi_wdata;
      end
      if (writes) begin
        has_address_q <= 1'b0;
        has_data_q    <= 1'b0;
        answer_q      <= 1'b1;
        write_error_q <= refused;
        // The data may have been a word of the key, so it does not linger.
        data_q        <= 0;
      end else if (s_axi_bready) begin
        answer_q <= 1'b0;
      end
      if (s_axi_arvalid && s_axi_arready) begin
        reading_q    <= 1'b1;
        read_error_q <= read_error;
        read_data_q  <= read_data;
      end else if (reading_q && s_axi_rready) begin
        reading_q   <= 1'b0;
        read_data_q <= 0;
      end
    end
  end

  always @(posedge clk_i) begin
    start_q <= rst_ni && writes && starts && !refused;
    clear_q <= rst_ni && writes && clears;
    if (!rst_ni) begin
      k_q         <= 0;
      x_q         <= 0;
      y_q         <= 0;
      done_q      <= 0;
      interrupt_q <= 0;
    end else begin
      // The enables of the wide registers are on a long path. So they look only at the window, and not at `refused`:
      // a word that does not exist has no bits to write.
      if (writes && !busy) begin
        if (in_window(address_q, K)) k_q <= written(k_q, address_q[6:2], strobe_q, data_q);
        if (in_window(address_q, X)) x_q <= written(x_q, address_q[6:2], strobe_q, data_q);
        if (in_window(address_q, Y)) y_q <= written(y_q, address_q[6:2], strobe_q, data_q);
      end
      if (writes && !refused) begin
        if (address_q == INTERRUPT && strobe_q[0]) interrupt_q <= data_q[INTERRUPT_ENABLE];
        if (starts || (commands && data_q[CONTROL_ACKNOWLEDGE])) done_q <= 1'b0;
      end
      // These come last, so that they win.
      if (core_done) done_q <= 1'b1;
      if (clear_q) begin
        k_q    <= 0;
        done_q <= 1'b0;
      end
    end
  end
endmodule

`default_nettype wire
